import { api, isUnanswered } from './client.js';
import { randomHex } from './random.js';

const keysOfUnanswered = new Map<string, string>();

/** For what creates something: sent again after a lost answer, it gets the first one's answer. */
export async function postOnce<Answer>(path: string, body: object): Promise<Answer> {
  const request = JSON.stringify([path, body]);
  const idempotencyKey = keysOfUnanswered.get(request) ?? randomHex(16);
  keysOfUnanswered.delete(request);
  try {
    return await api.post<Answer>(path, { body, idempotencyKey });
  } catch (error) {
    if (isUnanswered(error)) keysOfUnanswered.set(request, idempotencyKey);
    throw error;
  }
}
