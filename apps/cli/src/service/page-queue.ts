import type { RequestListener } from 'node:http';

const PAGES_AT_ONCE = 8;
const PREVIEWS_AT_ONCE = 2;
/** Each holds one of the 128 connections that `istaka serve` has to the site, which pages need too. */
const MOST_PREVIEWS_WAITING = 48;
const PREVIEW = /^[^?]*\/picture(\?|$)/;
/** A page that takes longer waits for the API or for its reader, and so gives up its place. */
const LONGEST_TURN_MS = 3000;

function queue(handle: RequestListener, atOnce: number, mostWaiting = Infinity): RequestListener {
  const waiting: Parameters<RequestListener>[] = [];
  let running = 0;

  function begin(): void {
    while (running < atOnce) {
      const [request, response] = waiting.shift() ?? [];
      if (!request || !response) return;
      if (response.destroyed) continue;
      const end = (): void => {
        clearTimeout(lapse);
        response.off('close', end);
        running--;
        begin();
      };
      const lapse = setTimeout(end, LONGEST_TURN_MS);
      response.on('close', end);
      running++;
      handle(request, response);
    }
  }

  return (request, response) => {
    if (waiting.length >= mostWaiting)
      return void response.writeHead(503, { 'retry-after': '10' }).end();
    waiting.push([request, response]);
    begin();
  };
}

/**
 * Lets pages be rendered a few at a time. Begun all at once, a hall's pages would share one thread
 * until each had passed its deadline for reading the API. Link previews wait for their own thread,
 * so they have a line of their own, and no page waits behind them.
 */
export function queuePages(handle: RequestListener): RequestListener {
  const pages = queue(handle, PAGES_AT_ONCE);
  const previews = queue(handle, PREVIEWS_AT_ONCE, MOST_PREVIEWS_WAITING);
  return (request, response) => {
    const { url = '' } = request;
    if (url.startsWith('/_next/static/')) handle(request, response);
    else (PREVIEW.test(url) ? previews : pages)(request, response);
  };
}
