import type { Game, Names } from '@istaka/contracts';
import type { Step, TileSet } from '@istaka/rules';
import { createContext, use } from 'react';

export interface GameView {
  /** The newest state known. For a moment after a move, `steps` may lag behind it. */
  readonly game: Game;
  readonly steps: readonly Step[];
  readonly names: Names;
  readonly tileSet: TileSet;
  /** The visitor's seat, or null for a spectator. */
  readonly mySeat: number | null;
  readonly nameAt: (seat: number | null) => string;
  /** Takes in a game that the API has answered with. */
  readonly accept: (game: Game) => void;
  /** The visitor's last move got no answer, and is no longer being sent. */
  readonly moveInDoubt: boolean;
  readonly setMoveInDoubt: (inDoubt: boolean) => void;
  readonly disconnected: boolean;
  /** The server's clock less the browser's. */
  readonly skewMs: number;
}

export const GameContext = createContext<GameView | null>(null);

/** The game, for any component of its page. */
export function useGame(): GameView {
  const view = use(GameContext);
  if (!view) throw new Error('useGame needs a GameProvider around it.');
  return view;
}

export function isOver({ status }: Pick<Game, 'status'>): boolean {
  return status !== 'waiting' && status !== 'playing';
}

export function isLive({ kind, status }: Pick<Game, 'kind' | 'status'>): boolean {
  return kind === 'online' && status === 'playing';
}

/** A result slip has no board until it is given its moves. */
export function hasBoard({ kind, turns }: Pick<Game, 'kind' | 'turns'>): boolean {
  return kind !== 'score-only' || turns > 0;
}
