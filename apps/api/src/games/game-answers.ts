import type { Game } from '@istaka/contracts';
import {
  isRefusal,
  readReceipt,
  readStreams,
  type Queryable,
  type ShortAnswers,
} from '@istaka/event-store';
import { replayGame } from '@istaka/rules';
import type { Refusable } from '../platform/index.js';
import { gameFor, projectGame } from './game-view.js';
import { GAME, type GameStream } from './game.aggregate.js';

export function answerOf(game: GameStream): Game {
  return gameFor(game.actor, projectGame(game.id, game.state), game.receipt());
}

/** Only the game's version is kept for a retry, since the log has all else. */
export function answersByVersion(
  database: Queryable,
  id: string,
  viewerId: string,
): ShortAnswers<Refusable<Game>> {
  return {
    shorten: (answer) => (isRefusal(answer) ? answer : answer.version),
    async restore(version) {
      // 0.1.0 kept the whole answer.
      if (typeof version !== 'number') return version as Game;
      const [stream] = await readStreams(database, GAME, [id]);
      const state = replayGame(stream?.events.slice(0, version) ?? []);
      return gameFor(viewerId, projectGame(id, state), await readReceipt(database, id, version));
    },
  };
}
