import type { SITE_HEADER } from '@istaka/contracts';
import { addressOf, type AddressParts } from './address.js';
import { ApiError, codeOfStatus } from './failure.js';
import type { Resource } from './resource.js';
import type { AnswerOf, Call, CallArguments, Method, Route } from './routes.js';

// Spelt out, because importing the value would bring zod into every page.
const siteHeader: typeof SITE_HEADER = 'x-istaka-site';

export type Send<M extends Method> = <R extends Route<M>, Given extends Call<M, R>>(
  route: R,
  ...call: CallArguments<Given, Call<M, R>>
) => Promise<AnswerOf<M, R>>;

/** Each method gives the route's answer, or throws an `ApiError`. */
export type Api = { readonly [M in Method]: Send<M> } & {
  readonly read: <Value>(resource: Resource<Value>) => Promise<Value>;
};

/** A call that `Send` has checked against its route. */
export interface CheckedCall extends AddressParts {
  /** Sent as JSON, unless it is a file. */
  readonly body?: object;
  readonly idempotencyKey?: string;
  readonly signal?: AbortSignal;
}

export function createApi(
  origin: string,
  commonHeaders: Record<string, string>,
  commonSignal?: AbortSignal,
): Api {
  async function send<Answer>(
    method: string,
    route: string,
    call: CheckedCall = {},
  ): Promise<Answer> {
    const { body, idempotencyKey, signal = commonSignal } = call;
    const isFile = body instanceof Blob;
    const { response, text } = await exchange(origin + addressOf(route, call), {
      method,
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
  }

  function sender<M extends Method>(method: M): Send<M>;
  function sender(method: Method): unknown {
    return (route: string, call?: CheckedCall) => send(method.toUpperCase(), route, call);
  }

  return {
    get: sender('get'),
    post: sender('post'),
    put: sender('put'),
    delete: sender('delete'),
    read: ({ path, query }) => send('GET', path, { query }),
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

/** The API as the browser reaches it. */
export const api = createApi('', { [siteHeader]: '1' });
