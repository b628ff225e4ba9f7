import { defineTable, type RowChange } from '@istaka/event-store';
import { bestPlaysOf, type GameEvent, type GameState } from '@istaka/rules';

interface BestPlayRow {
  game_id: string;
  player_id: string;
  /** Null where a seat has no play, as a correction may leave it. */
  word: string | null;
  score: number;
  turn: number;
}

export const BEST_PLAYS = defineTable<BestPlayRow>(
  'best_plays',
  ['game_id', 'player_id', 'word', 'score', 'turn'],
  ['game_id', 'player_id'],
);

const CHANGES: readonly GameEvent['type'][] = [
  'GameEnded',
  'RulingMade',
  'EntryRecorded',
  'EntryStruck',
];

export function projectBestPlays(
  game_id: string,
  state: GameState,
  events: readonly GameEvent[],
): RowChange[] {
  const everHadMoves = state.turns > 0 || events.some(({ type }) => type === 'EntryStruck');
  if (!state.ending || !everHadMoves || !events.some(({ type }) => CHANGES.includes(type)))
    return [];
  const plays = bestPlaysOf(state);
  return state.setup.players.map((player_id, seat) =>
    BEST_PLAYS.row({ game_id, player_id, ...(plays[seat] ?? { word: null, score: 0, turn: 0 }) }),
  );
}
