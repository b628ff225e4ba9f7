import type { Game, MoveRequest } from '@istaka/contracts';
import { ApiError, failureOf, isUnanswered } from '../../api/failure.js';
import type { ActionApi } from '../../api/hooks.js';

type Unversioned<Request> = Request extends unknown ? Omit<Request, 'expectedVersion'> : never;
export type Move = Unversioned<MoveRequest>;

const RETRY_MS = [300, 700, 1_500, ...Array<number>(20).fill(3_000)];
const ANSWER_TIMEOUT_MS = 10_000;
const MAX_CONFLICTS = 5;

type Pause = (ms: number, cancelled: AbortSignal) => Promise<unknown>;

const sleep: Pause = (ms, cancelled) =>
  new Promise((resolve) => orTimeout(cancelled, ms).addEventListener('abort', resolve));

/** Phones of a few years ago lack `AbortSignal.any`. */
function orTimeout(cancelled: AbortSignal, ms: number): AbortSignal {
  const either = new AbortController();
  const abort = (): void => either.abort();
  cancelled.addEventListener('abort', abort, { signal: either.signal });
  AbortSignal.timeout(ms).addEventListener('abort', abort);
  return either.signal;
}

async function untilAnswered<Answer>(
  call: (signal: AbortSignal) => Promise<Answer>,
  cancelled: AbortSignal,
  pause: Pause,
): Promise<Answer> {
  for (let attempt = 0; !cancelled.aborted; attempt++) {
    try {
      return await call(orTimeout(cancelled, ANSWER_TIMEOUT_MS));
    } catch (error) {
      const delay = RETRY_MS[attempt];
      if (!isUnanswered(error) || delay === undefined || cancelled.aborted) throw error;
      await pause(delay, cancelled);
    }
  }
  throw new ApiError({ code: 'offline' });
}

function isSamePosition(a: Game, b: Game): boolean {
  return a.turns === b.turns && a.toMove === b.toMove && a.status === b.status;
}

/**
 * A move whose answer was lost is sent again under the same key, so it is made once. One that lost
 * its version to something other than a move, such as a dispute, is sent again on the new version.
 * Once `cancelled`, nothing more is sent, and it fails as one that got no answer.
 */
export async function sendMove(
  api: ActionApi,
  seen: Game,
  move: Move,
  cancelled: AbortSignal,
  pause = sleep,
): Promise<Game> {
  const path = { id: seen.id };
  let expectedVersion = seen.version;
  for (let conflicts = 0; ; conflicts++) {
    const body = { ...move, expectedVersion };
    try {
      return await untilAnswered(
        (signal) => api.post('/games/{id}/moves', { path, body, signal }),
        cancelled,
        pause,
      );
    } catch (error) {
      if (failureOf(error).code !== 'version-conflict' || conflicts === MAX_CONFLICTS) throw error;
      const current = await untilAnswered(
        (signal) => api.get('/games/{id}', { path, signal }),
        cancelled,
        pause,
      );
      if (!isSamePosition(seen, current)) throw error;
      expectedVersion = current.version;
    }
  }
}
