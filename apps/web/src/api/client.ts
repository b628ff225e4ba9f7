import type { Problem, ProblemCode, SITE_HEADER } from '@istaka/contracts';

export const API_ROOT = '/api/v1';
// Spelt out, because importing the value would bring zod into every page.
const siteHeader: typeof SITE_HEADER = 'x-istaka-site';

export type Params = Readonly<Record<string, string | number | boolean | undefined>>;

/** The API's refusal, or `offline` when no answer came. */
export type Failure = Partial<Omit<Problem, 'code'>> & { readonly code: ProblemCode | 'offline' };

export class ApiError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.detail ?? failure.code);
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof ApiError ? error.failure : { code: 'internal' };
}

/** Whether the request may or may not have been carried out, so that trying again makes sense. */
export function isUnanswered(error: unknown): boolean {
  const { code } = failureOf(error);
  return code === 'offline' || code === 'unavailable';
}

export interface Call {
  readonly params?: Params;
  /** Sent as JSON, unless it is a file. */
  readonly body?: object;
  readonly headers?: Readonly<Record<string, string>>;
  readonly idempotencyKey?: string;
  readonly signal?: AbortSignal;
}

type Method = <Answer>(path: string, call?: Call) => Promise<Answer>;
export type Api = Readonly<Record<'get' | 'post' | 'put' | 'patch' | 'delete', Method>>;

export function withParams(path: string, params: Params = {}): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query}` : path;
}

export function createApi(
  origin: string,
  commonHeaders: Record<string, string>,
  commonSignal?: AbortSignal,
): Api {
  const method =
    (name: string): Method =>
    async (path, { params, body, headers, idempotencyKey, signal = commonSignal } = {}) => {
      const isFile = body instanceof Blob;
      const request: RequestInit = {
        method: name,
        signal,
        body: isFile ? body : body && JSON.stringify(body),
        headers: {
          ...commonHeaders,
          ...(body && !isFile && { 'content-type': 'application/json' }),
          ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
          ...headers,
        },
      };
      const { response, text } = await exchange(
        origin + API_ROOT + withParams(path, params),
        request,
      );
      const type = response.headers.get('content-type') ?? '';
      const answer = text && type.includes('json') ? JSON.parse(text) : text;
      if (response.ok) return answer;
      // Without a code, the answer is a proxy's and not the API's.
      const { status } = response;
      throw new ApiError(answer.code ? answer : { status, code: codeOfStatus(status) });
    };
  return {
    get: method('GET'),
    post: method('POST'),
    put: method('PUT'),
    patch: method('PATCH'),
    delete: method('DELETE'),
  };
}

export function codeOfStatus(status: number): ProblemCode {
  if (status === 413) return 'too-large';
  if (status === 429) return 'rate-limited';
  return status > 500 ? 'unavailable' : 'internal';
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
