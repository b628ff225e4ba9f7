import {
  adjustmentOf,
  allowedWords,
  isOver,
  type GameState,
  type StampedGameEvent,
} from '@istaka/rules';
import { onlineTurns } from './online-turns.js';
import { sheetTurns } from './sheet-turns.js';
import type { Position, Turn } from './turn.js';

/** Why no turn of a game can be analysed. */
export type Obstacle =
  'english-tiles' | 'many-players' | 'no-lexicon' | 'no-moves' | 'unknown-racks';

export interface GameTurns {
  /** The hash of the game's lexicon, and the words that its rulings allow besides. */
  readonly lexicon: string;
  readonly allowed: readonly string[];
  readonly turns: readonly Turn[];
  /** The position in which an online game stands, or in which it was cut short. */
  readonly unplayed: Position | null;
}

/**
 * Whether nobody can still move in a game. A void online game never resumes, but the table of a
 * sheet that was voided without a result may be playing on.
 */
export function isPlayedOut(state: GameState): boolean {
  return state.ending !== null || (state.setup.kind === 'online' && isOver(state));
}

/** The turns in `events`, under the rulings that stand in `state`. Their points count in every lead. */
export function turnsOfGame(
  events: readonly StampedGameEvent[],
  state: GameState,
): GameTurns | Obstacle {
  const { tileSet, players, lexicon, kind } = state.setup;
  if (tileSet !== 'turkish') return 'english-tiles';
  if (players.length !== 2) return 'many-players';
  const { turns, unplayed } =
    kind === 'online' ? onlineTurns(events) : { turns: sheetTurns(state), unplayed: null };
  if (turns.length === 0) return 'no-moves';
  if (lexicon === null) return 'no-lexicon';
  if (turns.every(({ gap }) => gap !== null)) return 'unknown-racks';

  const adjusted = <Each extends Position>(each: Each): Each => ({
    ...each,
    lead: each.lead + adjustmentOf(state, each.seat) - adjustmentOf(state, 1 - each.seat),
  });
  return {
    lexicon,
    allowed: [...new Set(allowedWords(state))].sort(),
    turns: turns.map(adjusted),
    unplayed: unplayed && adjusted(unplayed),
  };
}
