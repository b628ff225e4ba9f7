import { loadDefaultLexicon } from '@istaka/default-lexicon';
import {
  EMPTY_BOARD,
  OUT_BONUS_RULES,
  STALEMATE_RULES,
  TURKISH,
  currentScores,
  isLive,
  type GameState,
} from '@istaka/rules';
import fc from 'fast-check';
import { selfPlay } from '../self-play.js';
import { chooseStrongMove, strongPositionOf } from '../strong-bot.js';
import { Exhaustive, gameAt } from '../testing/exhaustive.js';
import { buildWordGraph } from '../word-graph.js';
import { endgameOf } from './position.js';
import { solveEndgame, type EndgameSolution } from './solve.js';

const never = () => false;
const { words } = loadDefaultLexicon();
const graph = buildWordGraph(words, TURKISH);
const firstEmptyBag = (seed: number) => [...selfPlay(graph, seed)].find((turn) => !turn.bagCount)!;

function realGame(seed: number): GameState {
  const { board, rack, otherRack } = firstEmptyBag(seed);
  return gameAt(board, [[...rack], [...otherRack]], { ending: 'first-out' });
}

/** The mover's gain in spread once the line is played, which must end the game. */
function gainOf(rules: Exhaustive, state: GameState, { line }: EndgameSolution): number {
  const ended = line.reduce((before, move) => rules.after(before, move), state);
  expect(isLive(ended)).toBe(false);
  return gainFor(state, rules.spreadOf(ended));
}

function gainFor(state: GameState, spread: number): number {
  const [first, second] = currentScores(state);
  return state.toMove === 0 ? spread - (first - second) : first - second - spread;
}

test('a small endgame has the value that exhaustive search gives, under every ending', () => {
  // A thin list keeps the search small, and leaves most words on the boards unlisted.
  const thin = words.filter((_, at) => at % 5 === 0);
  const thinGraph = buildWordGraph(thin, TURKISH);
  const rack = fc.array(fc.constantFrom(...'AAEEİKLRNTMSUZĞJ'), { minLength: 1, maxLength: 3 });
  const games = fc.record({
    board: fc.constantFrom(...[1, 2, 3, 4].map((seed) => firstEmptyBag(seed).board)),
    racks: fc.oneof(
      { weight: 12, arbitrary: fc.tuple(rack, rack) },
      { weight: 1, arbitrary: fc.constantFrom([['?'], ['K', 'J']], [['Ğ', 'A'], ['?']]) },
    ),
    ending: fc.constantFrom('first-out', 'first-out', 'last-round'),
    stalemate: fc.constantFrom(...STALEMATE_RULES),
    outBonus: fc.constantFrom(...OUT_BONUS_RULES),
    passes: fc.constantFrom(0, 0, 1, 2, 3, 5),
  });
  fc.assert(
    fc.property(games, ({ board, racks, passes, ...settings }) => {
      const rules = new Exhaustive(thinGraph, new Set(thin));
      let state = gameAt(board, racks, settings);
      for (let pass = 0; pass < passes; pass++) {
        const next = rules.after(state, { type: 'pass' });
        if (isLive(next)) state = next;
      }
      const value = gainFor(state, rules.spreadOf(state));
      const solution = solveEndgame(thinGraph, endgameOf(state)!, never);
      expect(solution).toMatchObject({ value, lower: value, upper: value, proven: true });
      expect(gainOf(rules, state, solution)).toBe(value);
    }),
    { seed: 1, numRuns: 30, endOnFailure: true },
  );
});

test.each([103, 113])(
  'wherever real endgame %i is stopped, all that is claimed is true',
  (seed) => {
    const rules = new Exhaustive(graph, new Set(words));
    const state = realGame(seed);
    const solved = solveEndgame(graph, endgameOf(state)!, never);
    expect(solved.proven).toBe(true);
    expect(gainOf(rules, state, solved)).toBe(solved.value);

    const stopped = [0, 2, 6, 36].map((asks) => {
      const endgame = { ...endgameOf(state)!, lead: 30 - solved.value };
      return solveEndgame(graph, endgame, () => asks-- <= 0);
    });
    for (const solution of stopped) {
      const { value, lower, upper, proven, winner } = solution;
      expect(lower).toBeLessThanOrEqual(Math.min(value, solved.value));
      expect(upper).toBeGreaterThanOrEqual(Math.max(value, solved.value));
      expect(proven).toBe(lower === upper);
      expect(winner).toBe(lower > solved.value - 30 ? 'mover' : null);
      gainOf(rules, state, solution);
    }
    expect(stopped[0].proven).toBe(false);
    expect(stopped.some(({ proven, lower }) => !proven && Number.isFinite(lower))).toBe(true);
  },
);

test('the strong bot keeps the proven value, without being shown the other rack', () => {
  const state = realGame(103);
  const position = strongPositionOf(state);
  const hidden = state.seats.with(1, { ...state.seats[1], rack: [...'JJJ'] });
  expect(strongPositionOf({ ...state, seats: hidden })).toEqual(position);

  const { move, score } = chooseStrongMove(graph, position);
  const next = new Exhaustive(graph, new Set(words)).after(state, move);
  const valueOf = (game: GameState) => solveEndgame(graph, endgameOf(game)!, never).value;
  expect(score - valueOf(next)).toBe(valueOf(state));
});

describe('with AT on the board', () => {
  const tiny = buildWordGraph(['AT', 'ATA'], TURKISH);
  const board = `${EMPTY_BOARD.slice(0, 112)}AT${EMPTY_BOARD.slice(114)}`;
  const stuck = endgameOf(gameAt(board, [['J'], ['Z']], { ending: 'first-out' }))!;

  test.each([
    [7, 'mover'],
    [6, 'draw'],
    [5, 'other'],
  ])('a lead of %i with J against Z is for: %s', (lead, winner) => {
    const solution = solveEndgame(tiny, { ...stuck, lead }, never);
    expect(solution).toMatchObject({ value: -6, proven: true, winner });
    expect(solution.line).toEqual(Array(4).fill({ type: 'pass' }));
  });

  test('a game that is over has only its settlement left', () => {
    const solution = solveEndgame(tiny, { ...stuck, racks: [['J'], []] }, never);
    expect(solution).toMatchObject({ value: -20, proven: true, line: [] });
  });

  test('a game with tiles in the bag is no endgame', () => {
    expect(endgameOf({ ...gameAt(board, [['J'], ['Z']], {}), bag: ['A'] })).toBeNull();
  });
});
