import type { GameTurns } from '@istaka/movegen';
import { EMPTY_BOARD, type GameState } from '@istaka/rules';
import type { EntityManager } from 'typeorm';
import { isAnyBoardInPlay } from '../../games/index.js';

/** A sheet or a file holds whatever was typed, so it could pass a live position off as finished. */
export async function copiesLiveGame(
  manager: EntityManager,
  { setup }: GameState,
  { turns }: GameTurns,
): Promise<boolean> {
  if (setup.kind === 'online') return false;
  const boards = turns.map(({ board }) => board).filter((board) => board !== EMPTY_BOARD);
  return isAnyBoardInPlay(manager, boards);
}
