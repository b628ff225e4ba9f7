import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  get,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type RequestListener,
} from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';

/** All that a shared answer is made from. With the cookie here, no login is ever shared. */
const DECIDING = /^(host|cookie|accept-encoding|rsc|next-.*|x-forwarded-(host|proto))$/;
/** Marks the request that is made for a crowd. */
const FOR_A_CROWD = 'x-istaka-crowd';
const UNSHARED = new RegExp(`^(range|if-.*|${FOR_A_CROWD})$`);
const OF_ONE_CONNECTION = /^(connection|keep-alive|transfer-encoding|content-length)$/;
/** An answer that takes longer waits for the API or for its reader, and so holds up no other. */
const LONGEST_WAIT_MS = 1000;

type Visitor = Parameters<RequestListener>;

interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

const [pack, unpack] = [promisify(gzip), promisify(gunzip)];

function headersWhere(
  headers: IncomingHttpHeaders,
  isWanted: (name: string) => boolean,
): IncomingHttpHeaders {
  const wanted = Object.entries(headers).filter(([name]) => isWanted(name));
  return Object.fromEntries(wanted.sort(([one], [other]) => one.localeCompare(other)));
}

const decidingHeaders = ({ headers }: IncomingMessage): IncomingHttpHeaders =>
  headersWhere(headers, (name) => DECIDING.test(name));

/** Next writes only to a real response, so the site asks itself. */
async function askSite(request: IncomingMessage): Promise<Answer> {
  const asked = get({
    host: request.socket.localAddress,
    port: request.socket.localPort,
    path: request.url,
    agent: false,
    // Next puts the title in the head only for a reader with a name.
    headers: { ...decidingHeaders(request), 'user-agent': 'Istaka', [FOR_A_CROWD]: '1' },
  });
  const [answer] = (await once(asked, 'response')) as [IncomingMessage];
  return {
    status: answer.statusCode ?? 500,
    headers: headersWhere(answer.headers, (name) => !OF_ONE_CONNECTION.test(name)),
    body: await buffer(answer),
  };
}

/** Makes copies of an answer. Each copy of a page has a nonce that no other visitor knows. */
async function copierOf(answer: Answer): Promise<() => Answer | Promise<Answer>> {
  const { 'content-security-policy': policy, 'content-encoding': encoding } = answer.headers;
  const nonce = /'nonce-(\w+)'/.exec(String(policy))?.[1];
  if (!nonce) return () => answer;
  const text = (encoding ? await unpack(answer.body) : answer.body).toString('latin1');
  const headers = JSON.stringify(answer.headers);
  return async () => {
    // As long as the first, because React's data gives the length of a long text.
    const own = randomBytes(nonce.length / 2).toString('hex');
    const body = Buffer.from(text.replaceAll(nonce, own), 'latin1');
    return {
      status: answer.status,
      headers: JSON.parse(headers.replaceAll(nonce, own)) as IncomingHttpHeaders,
      body: encoding ? await pack(body) : body,
    };
  };
}

async function answerAll(crowd: readonly Visitor[], handle: RequestListener): Promise<void> {
  const [first, second] = crowd;
  const shared = first && second && askSite(first[0]).then(copierOf);
  // Should that fail, each is answered as if they had come alone.
  const copy = await shared?.catch(() => undefined);
  for (const [request, response] of crowd) {
    if (response.destroyed) continue;
    if (copy) {
      const { status, headers, body } = await copy();
      response.writeHead(status, { ...headers, 'content-length': body.length }).end(body);
    } else {
      handle(request, response);
      if (!second) await new Promise((resolve) => response.once('close', resolve));
    }
  }
}

/**
 * While an answer is being made, all who ask for the same wait, and then share the next one. That
 * begins after they asked, so it is as fresh as one of their own. Nothing is kept.
 */
export function shareAnswers(handle: RequestListener): RequestListener {
  const lines = new Map<string, Visitor[]>();

  async function serve(key: string, line: Visitor[]): Promise<void> {
    lines.set(key, line);
    while (line.length > 0) {
      const crowd = line.splice(0).filter(([, response]) => !response.destroyed);
      await Promise.race([answerAll(crowd, handle), sleep(LONGEST_WAIT_MS, null, { ref: false })]);
    }
    lines.delete(key);
  }

  return (request, response) => {
    const { method, url, headers } = request;
    if (method !== 'GET' || Object.keys(headers).some((name) => UNSHARED.test(name))) {
      handle(request, response);
      return;
    }
    const key = JSON.stringify([url, decidingHeaders(request)]);
    const line = lines.get(key);
    if (line) line.push([request, response]);
    else void serve(key, [[request, response]]);
  };
}
