import { EMPTY_BOARD, TURKISH } from '@istaka/rules';
import { chooseMove } from './bot.js';
import { chooseStrongMove } from './strong-bot.js';
import { buildWordGraph } from './word-graph.js';

const graph = buildWordGraph(['AT', 'AĞ'], TURKISH);
const open = { board: EMPTY_BOARD, rack: [...'TAĞ'], bagCount: 50, exchangeMinimum: 1 };
const stuck = { ...open, rack: [...'K?JC'], scorelessTurns: 0 };

test('the bot lays its highest-scoring play', () => {
  const tiles = [{ letter: 'A' }, { letter: 'Ğ' }];
  expect(chooseMove(graph, open)).toMatchObject({ type: 'place', tiles });
});

test('with no play it exchanges all but its blanks, as far as the bag allows', () => {
  expect(chooseMove(graph, stuck)).toEqual({ type: 'exchange', tiles: [...'JCK'] });
  expect(chooseMove(graph, { ...stuck, bagCount: 1 })).toEqual({ type: 'exchange', tiles: ['J'] });
});

test.each([
  ['the game waits for a challenge or a pass', { ...open, mayOnlyPass: true }],
  ['the bag is empty', { ...stuck, bagCount: 0 }],
  ['the bag is below the minimum', { ...stuck, bagCount: 6, exchangeMinimum: 7 }],
  ['it holds only a blank', { ...stuck, rack: ['?'] }],
  ['nobody counts its scoreless turns', { ...stuck, scorelessTurns: undefined }],
])('it passes when %s', (_, position) => {
  expect(chooseMove(graph, position)).toEqual({ type: 'pass' });
});

test('it gives up exchanging, so that passes can end the game', () => {
  const moves = [0, 1, 2, 3, 50].map((scorelessTurns) =>
    chooseMove(graph, { ...stuck, scorelessTurns }),
  );
  expect(moves.map(({ type }) => type)).toEqual(['exchange', 'exchange', 'pass', 'pass', 'pass']);
});

test('the strong bot exchanges rather than spend a blank on little, but not for ever', () => {
  const moveAfter = (scorelessTurns: number) =>
    chooseStrongMove(graph, { ...open, rack: [...'T?'], scorelessTurns }).move;
  expect([moveAfter(0), moveAfter(2)]).toMatchObject([
    { type: 'exchange', tiles: ['T'] },
    { type: 'place' },
  ]);
});
