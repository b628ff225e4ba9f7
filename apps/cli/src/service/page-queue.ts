import type { RequestListener } from 'node:http';

const PAGES_AT_ONCE = 8;
/** A page that takes longer waits for the API or for its reader, and so gives up its place. */
const LONGEST_TURN_MS = 3000;

/**
 * Lets pages be rendered a few at a time. Begun all at once, a hall's pages would share one thread
 * until each had passed its deadline for reading the API.
 */
export function queuePages(handle: RequestListener): RequestListener {
  const waiting: Parameters<RequestListener>[] = [];
  let running = 0;

  function begin(): void {
    while (running < PAGES_AT_ONCE) {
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
    if (request.url?.startsWith('/_next/static/')) return handle(request, response);
    waiting.push([request, response]);
    begin();
  };
}
