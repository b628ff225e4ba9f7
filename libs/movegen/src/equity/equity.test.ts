import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { EMPTY_BOARD, TURKISH, rackTilesOf, removeTiles, valueOfTiles } from '@istaka/rules';
import { generatePlays } from '../plays.js';
import { selfPlay } from '../self-play.js';
import { simulateMoves } from '../simulation/simulate.js';
import { TURKISH_WIN_MODEL, winChance } from '../simulation/win-model.js';
import { buildWordGraph } from '../word-graph.js';
import { learnLeaves } from './learning.js';
import { leastSquares } from './least-squares.js';
import { worthOfLeave } from './leaves.js';
import { equityStrategy, rankMoves } from './ranking.js';
import { TURKISH_LEAVES } from './turkish-leaves.js';

const graph = buildWordGraph(loadDefaultLexicon().words, TURKISH);

test('a leave is worth its copies and its mix, in any order', () => {
  const table = {
    tiles: { '?': [20], A: [2, -1, -4], K: [1] },
    balance: [[0], [], [], [], [0, -9]],
  };
  expect(worthOfLeave(table, [...'AK?AAA'])).toBe(20 + (2 - 1 - 4 - 4) + 1 - 9);
  expect(worthOfLeave(TURKISH_LEAVES, [])).toBe(0);
});

test('through a game, the ranked plays are the top of all plays by score plus leave', () => {
  const turns = [...selfPlay(graph, 1, equityStrategy(graph, TURKISH_LEAVES))];
  expect(turns.at(-1)?.bagCount).toBe(0);
  for (const turn of turns) {
    const expected = generatePlays(graph, turn.board, turn.rack).map(({ tiles, word, score }) => {
      const leave = removeTiles(turn.rack, rackTilesOf(tiles))!;
      const worth = turn.bagCount
        ? worthOfLeave(TURKISH_LEAVES, leave)
        : -valueOfTiles(leave, TURKISH);
      const equity = Math.round(10 * (score + worth)) / 10 + 0;
      return { move: { type: 'place', tiles }, word, score, equity };
    });
    const ranked = rankMoves(graph, TURKISH_LEAVES, { ...turn, exchangeMinimum: Infinity }, 5);
    expect(ranked.filter(({ move }) => move.type !== 'pass')).toEqual(
      expected.sort((a, b) => b.equity - a.equity).slice(0, 5),
    );
  }
});

test('each exchange that the bag allows is ranked once, and a pass only where nothing else is', () => {
  const table = { tiles: { '?': [20], Ğ: [-5], R: [1, -3] }, balance: [] };
  const stuck = { board: EMPTY_BOARD, rack: [...'R?ĞR'], bagCount: 2, exchangeMinimum: 1 };
  const ranked = (changes = {}) =>
    rankMoves(buildWordGraph([], TURKISH), table, { ...stuck, ...changes }, 20).map(
      ({ move, equity }) =>
        `${move.type === 'exchange' ? move.tiles.join('') : move.type} ${equity}`,
    );
  expect(ranked()).toEqual(['ĞR 21', 'Ğ 18', 'R 16', 'RR 15', '?Ğ -2', '?R -4', '? -7']);
  expect(ranked({ exchangeMinimum: 7 })).toEqual(['pass 13']);
  expect(ranked({ mayOnlyPass: true })).toEqual(['pass 13']);
});

test('least squares finds the weights behind exact sums', () => {
  const weights = leastSquares([[0], [0, 1], [1, 2], [0, 2]], [3, 1, 3, 8], 3, 0);
  expect(weights).toEqual([3, -2, 5].map((weight) => expect.closeTo(weight)));
});

test('a few games show that a mixed leave beats one of repeated consonants', () => {
  const table = learnLeaves(graph, { games: 30, seed: 1 });
  expect(Object.keys(table.tiles)).toEqual(Object.keys(TURKISH_LEAVES.tiles));
  expect(worthOfLeave(table, [...'AEKMS'])).toBeGreaterThan(worthOfLeave(table, [...'LLNRR']) + 5);
});

describe('a simulation', () => {
  const turns = [...selfPlay(graph, 3)];
  const middle = { ...turns[8], lead: 0, ending: 'first-out' } as const;
  const candidates = rankMoves(graph, TURKISH_LEAVES, middle, 3);
  const models = { leaves: TURKISH_LEAVES, winModel: TURKISH_WIN_MODEL };
  const simulate = (position, moves: any[] = candidates, more = {}) =>
    simulateMoves(graph, position, moves, { ...models, samples: 12, seed: 1, ...more });

  test("a move's figures follow from the seed, and not from its rivals or the other's rack", () => {
    const all = simulate(middle);
    const alone = candidates.flatMap((move) => simulate({ ...middle, otherRack: [] }, [move]));
    expect(all).toEqual(alone.sort((a, b) => b.winChance - a.winChance));
    expect(simulate(middle, candidates, { seed: 2 })).not.toEqual(all);
  });

  test('a lead raises the chance, and more samples narrow its error', () => {
    const best = candidates.slice(0, 1);
    const [behind, level, ahead] = [-150, 0, 150].flatMap((lead) =>
      simulate({ ...middle, lead }, best),
    );
    expect(behind.winChance).toBeLessThan(level.winChance - 0.2);
    expect(ahead.winChance).toBeGreaterThan(level.winChance + 0.2);
    expect(ahead.gain).toBeCloseTo(behind.gain);
    const [closer] = simulate(middle, best, { samples: 200 });
    expect(closer.winChanceError).toBeLessThan(level.winChanceError / 2);
    expect(winChance(TURKISH_WIN_MODEL, 40, 7)).toBeGreaterThan(
      winChance(TURKISH_WIN_MODEL, 40, 70),
    );
  });

  test('going out is settled exactly, but in a last round the other still has a turn', () => {
    const last = turns.at(-1)!;
    const gain = last.score + 2 * valueOfTiles(last.otherRack, TURKISH);
    const after = (lead: number, more = {}) =>
      simulate({ ...last, lead, ending: 'first-out', ...more }, [last])[0];
    expect([-1, 0, 1].map((margin) => after(margin - gain))).toMatchObject(
      [0, 0.5, 1].map((chance) => ({ gain, winChance: chance, winChanceError: 0 })),
    );
    expect(after(0, { ending: 'last-round', lastTurns: 1 }).gain).toBe(gain);
    expect(after(0, { ending: 'last-round', lastTurns: 2 }).gain).toBeLessThan(gain);
  });

  test('a bag that does not fit the board is refused', () => {
    expect(() => simulate({ ...middle, bagCount: 0 })).toThrow('leave the other player');
  });
});
