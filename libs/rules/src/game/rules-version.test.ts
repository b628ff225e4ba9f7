import { Table } from '../testing/table.js';
import { replayGame } from './evolve.js';
import { RULES_VERSION, rulesVersionOf } from './rules-version.js';
import { initialState } from './state.js';

function playedGame() {
  const table = new Table().joinAll();
  table.do({ type: 'move', seat: 0, move: { type: 'pass' } });
  return table;
}

function storedWith(more: object) {
  const [created, ...rest] = playedGame().events;
  return [{ ...created, data: { ...created.data, ...more } }, ...rest];
}

test('new games are played under version 1', () => {
  expect(rulesVersionOf({ rulesVersion: RULES_VERSION })).toBe(1);
});

test('a game that names no version is of version 1, and replays like one that names it', () => {
  const unnamed = replayGame(storedWith({}));
  expect(unnamed.setup).not.toHaveProperty('rulesVersion');
  expect(rulesVersionOf(unnamed.setup)).toBe(1);
  expect(replayGame(storedWith({ rulesVersion: 1 }))).toEqual({
    ...unnamed,
    setup: { ...unnamed.setup, rulesVersion: 1 },
  });
});

describe.each([
  [{ rulesVersion: 2 }, 'names version 2 of the rules, and this Istaka knows them up to version 1'],
  [{ rulesVersion: 0 }, 'names version 0 of the rules'],
  [{ rulesVersion: null }, 'names version null of the rules'],
  [{ board: 'super' }, 'names the board "super", and this Istaka knows only "standard"'],
])('a game with %j', (more, message) => {
  test('cannot be created', () => {
    const [{ data, time }] = storedWith(more);
    expect(() => initialState(data, time)).toThrow(message);
  });

  test('is not replayed under other rules', () => {
    expect(() => replayGame(storedWith(more))).toThrow(message);
  });

  test('is not decided under other rules', () => {
    const table = playedGame();
    table.state = { ...table.state, setup: { ...table.state.setup, ...more } };
    expect(() => table.try({ type: 'move', seat: 1, move: { type: 'pass' } })).toThrow(message);
  });
});
