import { field, table } from '../testing/given.js';
import { adoptRound } from './adopting.js';

const adopt = (round) =>
  adoptRound({ tables: [], unplayed: [], ...round }, Number, field(0).context.newGameId);
const seat = (player, more = {}) => ({ player: String(player), ...more });

test('each table gets a game, and only one that was played has scores', () => {
  const { pairing, scores } = adopt({
    tables: [
      { seats: [seat(1, { score: 400 }), seat(2, { score: 300 })], starterUnknown: true },
      { seats: [seat(3), seat(4)] },
    ],
  });
  expect(pairing.tables).toEqual([
    { ...table('new-1', [1, 2]), starterUnknown: true },
    table('new-2', [3, 4]),
  ]);
  expect([...scores]).toEqual([['new-1', [400, 300]]]);
});

test('places that go against the scores are kept as a ruling', () => {
  const seats = [seat(1, { score: 400, place: 2 }), seat(2, { score: 300, place: 1 })];
  expect(adopt({ tables: [{ seats }] }).pairing.tables[0].ruled).toEqual({
    scores: [400, 300],
    places: [2, 1],
  });
});

test('byes, forfeits and penalties keep the worth that the file gave them', () => {
  const { pairing } = adopt({
    tables: [{ seats: [seat(1), seat(2, { forfeited: true })] }],
    unplayed: [{ player: '3', kind: 'bye', wins: 0.5, spread: 0 }],
    penalties: [{ player: '3', spread: -20 }],
  });
  expect(pairing).toMatchObject({
    tables: [],
    byes: [
      { entrant: 3, award: { kind: 'bye', wins: 0.5, spread: 0 } },
      { entrant: 1, award: { kind: 'forfeit-win' } },
      { entrant: 2, award: { kind: 'forfeit-loss' } },
    ],
    penalties: [{ entrant: 3, spread: -20 }],
  });
});
