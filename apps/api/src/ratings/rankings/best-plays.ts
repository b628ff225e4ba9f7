import { Any, IsNull, Not, type EntityManager } from 'typeorm';
import { BestPlayEntity } from './best-play.entity.js';

/** Each seat's best play in those of these games whose moves are known. */
export function bestPlaysIn(
  manager: EntityManager,
  gameIds: readonly string[],
): Promise<Pick<BestPlayEntity, 'gameId' | 'playerId' | 'word' | 'score'>[]> {
  return manager.findBy(BestPlayEntity, { gameId: Any(gameIds), word: Not(IsNull()) });
}
