import type { Game, MoveRequest } from '@istaka/contracts';
import type { Api } from '../../api/client.js';
import { failureOf, isUnanswered } from '../../api/failure.js';
import { randomHex } from '../../api/random.js';

type Unversioned<Request> = Request extends unknown ? Omit<Request, 'expectedVersion'> : never;
export type Move = Unversioned<MoveRequest>;

const RETRY_MS = [300, 700, 1_500, ...Array<number>(20).fill(3_000)];
const ANSWER_TIMEOUT_MS = 10_000;
const MAX_CONFLICTS = 5;

type Pause = (ms: number) => Promise<void>;
const sleep: Pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function untilAnswered<Answer>(
  call: (signal: AbortSignal) => Promise<Answer>,
  pause: Pause,
): Promise<Answer> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await call(AbortSignal.timeout(ANSWER_TIMEOUT_MS));
    } catch (error) {
      const delay = RETRY_MS[attempt];
      if (!isUnanswered(error) || delay === undefined) throw error;
      await pause(delay);
    }
  }
}

function isSamePosition(a: Game, b: Game): boolean {
  return a.turns === b.turns && a.toMove === b.toMove && a.status === b.status;
}

/**
 * A move whose answer was lost is sent again under the same key, so it is made once. One that lost
 * its version to something other than a move, such as a dispute, is sent again on the new version.
 */
export async function sendMove(api: Api, seen: Game, move: Move, pause = sleep): Promise<Game> {
  const path = { id: seen.id };
  let expectedVersion = seen.version;
  for (let conflicts = 0; ; conflicts++) {
    const request = { body: { ...move, expectedVersion }, idempotencyKey: randomHex(16) };
    try {
      return await untilAnswered(
        (signal) => api.post('/games/{id}/moves', { path, ...request, signal }),
        pause,
      );
    } catch (error) {
      if (failureOf(error).code !== 'version-conflict' || conflicts === MAX_CONFLICTS) throw error;
      const current = await untilAnswered(
        (signal) => api.get('/games/{id}', { path, signal }),
        pause,
      );
      if (!isSamePosition(seen, current)) throw error;
      expectedVersion = current.version;
    }
  }
}
