import { api, type CheckedCall } from './client.js';
import { isUnanswered } from './failure.js';
import { randomHex } from './random.js';
import type { AnswerOf, Call, Exactly, Field, Route } from './routes.js';

const keysOfUnanswered = new Map<string, string>();

// The signature of `postOnce` has checked the call by then.
const post = api.post as (route: string, call: CheckedCall) => Promise<unknown>;

/** The routes that honour an idempotency key. */
type Repeatable = {
  [R in Route<'post'>]: string extends Field<Call<'post', R>, 'idempotencyKey'> ? R : never;
}[Route<'post'>];

/** For what creates something: sent again after a lost answer, it gets the first one's answer. */
export function postOnce<R extends Repeatable, Given extends Call<'post', R>>(
  route: R,
  call: Exactly<Given, Call<'post', R>>,
): Promise<AnswerOf<'post', R>>;
export async function postOnce(route: string, call: CheckedCall): Promise<unknown> {
  const request = JSON.stringify([route, call]);
  const idempotencyKey = keysOfUnanswered.get(request) ?? randomHex(16);
  keysOfUnanswered.delete(request);
  try {
    return await post(route, { ...call, idempotencyKey });
  } catch (error) {
    if (isUnanswered(error)) keysOfUnanswered.set(request, idempotencyKey);
    throw error;
  }
}
