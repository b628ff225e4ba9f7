import { Table } from '../testing/table.js';

function startWith(tiles: string, players = 2) {
  const table = new Table({ starter: 'draw', players });
  table.queued = [...tiles];
  return table.joinAll();
}

test.each([
  ['İI', 1],
  ['ÇD', 0],
  ['A?', 1],
])('the draw %s for who starts is won by seat %i', (tiles, starter) => {
  expect(startWith(tiles).state.toMove).toBe(starter);
});

test('only tied players draw again, from a full bag', () => {
  const table = startWith('BZBJB', 3);
  const draws = table.events.flatMap((event) =>
    event.type === 'TilesDrawn' && event.data.purpose === 'start' ? [event.data.seat] : [],
  );
  expect(draws).toEqual([0, 1, 2, 0, 2]);
  expect(table.state.toMove).toBe(2);
  expect(table.state.bag).toHaveLength(79);
});

test('a named starter is dealt first, and nobody draws for the start', () => {
  const table = new Table({ starter: 'b' }).joinAll();
  expect(table.events.filter(({ type }) => type === 'TilesDrawn').map(({ data }) => data)).toEqual([
    { seat: 1, purpose: 'rack', count: 7 },
    { seat: 0, purpose: 'rack', count: 7 },
  ]);
  expect(table.state.toMove).toBe(1);
});

test('a game starts only when every player has joined, and each joins once', () => {
  const table = new Table({ players: 3 }).do({ type: 'join', seat: 0, entropy: null });
  expect(table.try({ type: 'join', seat: 0, entropy: null })).toBe('already-joined');
  expect(table.tryMove({ type: 'pass' })).toBe('game-not-in-play');
  expect(table.status).toBe('waiting');
});

test('a waiting game can be declined, and one in play cannot', () => {
  expect(new Table().do({ type: 'call-off', reason: 'declined' }).status).toBe('void');
  expect(new Table().joinAll().try({ type: 'call-off', reason: 'declined' })).toBe(
    'game-not-waiting',
  );
});
