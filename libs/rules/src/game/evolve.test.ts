import { Table } from '../testing/table.js';
import { advanceGame, evolveGame, replayGame } from './evolve.js';

function sheetWithStrikes() {
  const table = new Table({ kind: 'recorded' });
  for (const [at, step] of [...'+-+++--+'].entries()) {
    const entry = { kind: 'pass', seat: at % 2, score: at, total: null, rack: [], exchanged: [] };
    table.do(step === '+' ? { type: 'record-entry', entry } : { type: 'strike-entry' });
  }
  return table;
}

test('a replay reaches the state that its events give one by one', () => {
  const { events } = sheetWithStrikes();
  events.forEach((_, at) => {
    const soFar = events.slice(0, at + 1);
    expect(replayGame(soFar)).toEqual(soFar.reduce(evolveGame, null));
  });
});

test('a replay does not copy the sheet for each line', () => {
  let state = null;
  const sheets = sheetWithStrikes().events.map(
    (event) => (state = advanceGame(state, event)).sheet,
  );
  expect(new Set(sheets).size).toBe(1);
});
