import { addressOf } from './address.js';
import { browserSend, type CheckedCall, type Send } from './client.js';
import { ApiError, failureOf } from './failure.js';
import { randomHex } from './random.js';
import type { Method } from './routes.js';

/** The whole API, which only `useAction` hands out. */
export type ActionApi = { readonly [M in Method]: Send<M> };

interface Change {
  readonly key: string;
  readonly path: string;
  /** The action that sent it last. */
  owner: object;
  /** Null once it has failed without an answer. */
  answer: Promise<unknown> | null;
}

/** Changes whose action is under way, or ended in doubt. They outlive the form that sent them. */
const open = new Map<string, Change>();

/** None of these says whether this sending, or an earlier one, was carried out. */
const DOUBTFUL = ['offline', 'unavailable', 'internal', 'rate-limited', 'unauthenticated'];

export const leavesDoubt = (error: unknown): boolean =>
  error instanceof ApiError && DOUBTFUL.includes(failureOf(error).code);

/** Enough to tell two files apart. Should it not be, the API refuses the reused key. */
const FILE_SAMPLE_BYTES = 256 * 1024;

async function contentOf(body: object | undefined): Promise<unknown> {
  if (!(body instanceof Blob)) return body;
  // A file that cannot be read fails again, and is reported, as it is sent.
  const sample = body.slice(0, FILE_SAMPLE_BYTES).text();
  return [body.size, await sample.catch(() => null)];
}

function isPreview(route: string, { query, body = {} }: CheckedCall): boolean {
  return route.endsWith('preview') || Boolean(query?.preview ?? Reflect.get(body, 'preview'));
}

const overlap = (a: string, b: string): boolean =>
  `${a}/`.startsWith(`${b}/`) || `${b}/`.startsWith(`${a}/`);

/** After "stop" was lost and "start" was done, another "stop" is a new wish and not a retry. */
function forgetOvertaken(by: Change): void {
  for (const [request, { answer, owner, path }] of open) {
    if (!answer && (owner === by.owner || overlap(path, by.path))) open.delete(request);
  }
}

/**
 * Runs one action. A change that is on its way already is joined and not sent again. One whose
 * answer was lost goes again under its first key, and so do the action's steps before it.
 */
export async function sentOnce<Answer>(
  owner: object,
  action: (api: ActionApi) => Promise<Answer>,
): Promise<Answer> {
  const sent = new Map<string, Change>();
  const applied: Change[] = [];

  async function send(method: Method, route: string, call: CheckedCall = {}): Promise<unknown> {
    const request = JSON.stringify([method, addressOf(route, call), await contentOf(call.body)]);
    const path = addressOf(route, { path: call.path });
    const change = open.get(request) ?? { key: randomHex(16), path, owner, answer: null };
    open.set(request, change);
    sent.set(request, change);
    change.owner = owner;
    change.answer ??= browserSend(method, route, call, method === 'post' ? change.key : undefined);
    try {
      const answer = await change.answer;
      if (!isPreview(route, call)) applied.push(change);
      return answer;
    } catch (error) {
      change.answer = null;
      if (!leavesDoubt(error)) open.delete(request);
      throw error;
    }
  }

  const sender = <M extends Method>(method: M): Send<M> =>
    ((route: string, call?: CheckedCall) =>
      method === 'get' ? browserSend(method, route, call) : send(method, route, call)) as Send<M>;
  let isInDoubt = false;
  try {
    return await action({
      get: sender('get'),
      post: sender('post'),
      put: sender('put'),
      delete: sender('delete'),
    });
  } catch (error) {
    isInDoubt = leavesDoubt(error);
    throw error;
  } finally {
    if (!isInDoubt) applied.forEach(forgetOvertaken);
    for (const [request, change] of sent) {
      if (isInDoubt) change.answer = null;
      else if (open.get(request) === change) open.delete(request);
    }
  }
}
