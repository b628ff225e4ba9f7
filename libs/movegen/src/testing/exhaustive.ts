import {
  PRESETS,
  currentScores,
  decideGame,
  initialState,
  isLive,
  settledSeats,
  type Board,
  type GameSettings,
  type GameState,
  type Move,
} from '@istaka/rules';
import { generatePlays } from '../plays.js';
import type { WordGraph } from '../word-graph.js';

const TIME = '2026-03-04T10:00:00.000Z';

/** A game in play whose bag has just run out. Seat 0 is to move. */
export function gameAt(
  board: Board,
  racks: string[][],
  settings: Partial<GameSettings>,
): GameState {
  const rules = { ...PRESETS.classic, ...settings };
  const created = initialState(
    {
      kind: 'online',
      players: ['a', 'b'],
      bots: [],
      rated: false,
      rules,
      tileSet: 'turkish',
      board: 'standard',
      lexicon: '',
      seedHash: null,
      origin: null,
    },
    TIME,
  );
  return {
    ...created,
    started: true,
    board,
    bag: [],
    seats: created.seats.map((seat, at) => ({ ...seat, rack: racks[at] })),
    lastRound: rules.ending === 'last-round' ? [0, 1] : null,
  };
}

/** Plays through the rules library, which judges, scores, ends and settles. It prunes nothing. */
export class Exhaustive {
  private readonly values = new Map<string, number>();

  constructor(
    private readonly graph: WordGraph,
    private readonly words: Set<string>,
  ) {}

  after(state: GameState, move: Move): GameState {
    const decided = decideGame(state, [{ type: 'move', seat: state.toMove, move }], {
      time: TIME,
      actor: null,
      isWord: (word) => this.words.has(word),
      pick: () => 0,
      seed: null,
      playedOn: '2026-03-04',
      recordingNumber: 1,
    });
    if (!decided.ok) throw new Error(`The rules refuse a move: ${decided.code}`);
    return decided.value.state;
  }

  /** Seat 0's final spread, with best play on both sides. */
  spreadOf(state: GameState): number {
    if (!isLive(state)) {
      const [first, second] = settledSeats(state);
      return first.score - second.score;
    }
    const { board, seats, toMove, lastRound } = state;
    const [first, second] = currentScores(state);
    const key = JSON.stringify([
      [board, toMove, lastRound],
      seats.map(({ rack, passRun, scorelessRun }) => [rack, passRun, scorelessRun]),
    ]);
    if (!this.values.has(key)) {
      const plays = generatePlays(this.graph, board, seats[toMove].rack);
      const moves = [{ type: 'pass' }, ...plays.map(({ tiles }) => ({ type: 'place', tiles }))];
      const spreads = moves.map((move) => this.spreadOf(this.after(state, move as Move)));
      this.values.set(key, (toMove === 0 ? Math.max : Math.min)(...spreads) - (first - second));
    }
    return first - second + this.values.get(key)!;
  }
}
