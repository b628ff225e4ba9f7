import type { BestPlay, Game, Review, TurnAnalysis } from '@istaka/contracts';
import { withParams } from '../../api/address.js';
import { resource, type Resource } from '../../api/resource.js';
import { gamePath } from '../games/index.js';

export const reviewPath = (id: string, turn: number | null = null): string =>
  withParams(`${gamePath(id)}/review`, { turn: turn ?? 1 });

/** A sheet that was voided without a result may still be in play at its table. */
export function isReviewable({ ending, kind, status }: Game): boolean {
  return Boolean(ending) || (kind === 'online' && status === 'void');
}

export const reviewOf = (id: string): Resource<Review> =>
  resource('/games/{id}/review', { path: { id } });

export const analysisOfTurn = (id: string, turn: number): Resource<TurnAnalysis> =>
  resource('/games/{id}/review/turns/{turn}', { path: { id, turn } });

export const bestPlayIn = (id: string, hash: string): Resource<BestPlay> =>
  resource('/disputes/{id}/best-play/{hash}', { path: { id, hash } });
