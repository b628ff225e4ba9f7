import type { SITE_HEADER } from '@istaka/contracts';
import { addressOf, type AddressParts } from './address.js';
import { ApiError, codeOfStatus } from './failure.js';
import type { Resource } from './resource.js';
import {
  API_ROOT,
  type AnswerOf,
  type Call,
  type CallArguments,
  type Method,
  type QueryOf,
  type Route,
} from './routes.js';

// Spelt out, because importing the value would bring zod into every page.
const siteHeader: typeof SITE_HEADER = 'x-istaka-site';

export type Send<M extends Method> = <R extends Route<M>, Given extends Call<M, R>>(
  route: R,
  ...call: CallArguments<Given, Call<M, R>>
) => Promise<AnswerOf<M, R>>;

/** Each method gives the route's answer, or throws an `ApiError`. To change something, `useAction`. */
export interface Api {
  readonly get: Send<'get'>;
  readonly read: <Value>(resource: Resource<Value>) => Promise<Value>;
}

/** A call that `Send` has checked against its route. */
export interface CheckedCall extends AddressParts {
  /** Sent as JSON, unless it is a file. */
  readonly body?: object;
  readonly signal?: AbortSignal;
}

type Transport = <Answer>(
  method: Method,
  route: string,
  call?: CheckedCall,
  idempotencyKey?: string,
) => Promise<Answer>;

export function transportTo(
  origin: string,
  commonHeaders: Record<string, string>,
  commonSignal?: AbortSignal,
): Transport {
  return async (method, route, call = {}, idempotencyKey) => {
    const { body, signal = commonSignal } = call;
    const isFile = body instanceof Blob;
    const { response, text } = await exchange(origin + addressOf(route, call), {
      method: method.toUpperCase(),
      signal,
      body: isFile ? body : body && JSON.stringify(body),
      headers: {
        ...commonHeaders,
        ...(body && !isFile && { 'content-type': 'application/json' }),
        ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
      },
    });
    const type = response.headers.get('content-type') ?? '';
    const answer = text && type.includes('json') ? JSON.parse(text) : text;
    if (response.ok) return answer;
    // Without a code, the answer is a proxy's and not the API's.
    const { status } = response;
    throw new ApiError(answer.code ? answer : { status, code: codeOfStatus(status) });
  };
}

export function apiOver(send: Transport): Api {
  return {
    get: ((route: string, call?: CheckedCall) => send('get', route, call)) as Send<'get'>,
    read: ({ path, query }) => send('get', path, { query }),
  };
}

async function exchange(
  url: string,
  request: RequestInit,
): Promise<{ response: Response; text: string }> {
  try {
    const response = await fetch(url, request);
    return { response, text: await response.text() };
  } catch {
    throw new ApiError({ code: 'offline' });
  }
}

/** A file of the public log, by its path below `/log`. Null if it is not there. */
export async function readLogFile(path: string, cache: RequestCache): Promise<Uint8Array | null> {
  let status;
  try {
    const response = await fetch(`${API_ROOT}/log/${path}`, { cache });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    status = response.status;
  } catch {
    throw new ApiError({ code: 'offline' });
  }
  if (status === 404) return null;
  throw new ApiError({ status, code: codeOfStatus(status) });
}

export const browserSend = transportTo('', { [siteHeader]: '1' });

/** The API as the browser reads it. */
export const api = apiOver(browserSend);

/** A POST that stores nothing, and so may be a query. */
export function previewGameFile(
  body: File,
  query: QueryOf<'post', '/game-files'>,
): Promise<AnswerOf<'post', '/game-files'>> {
  return browserSend('post', '/game-files', { body, query: { ...query, preview: true } });
}
