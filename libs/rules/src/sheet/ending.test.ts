import { TURKISH } from '../tiles.js';
import { auditSheet } from './audit.js';
import { endingEntries, finalRacksOf } from './ending.js';
import { rackPoints } from './rack-points.js';

describe.each([
  ['one goes out against AE', ['', 'AE'], 'transfer', [2, -2]],
  ['one goes out against AE, J and Ğ', ['', 'AE', 'J', 'Ğ'], 'transfer', [20, -2, -10, -8]],
  ['two go out and the third holds AE', ['', '', 'AE'], 'transfer', [2, 2, -2]],
  ['everyone goes out', ['', ''], 'transfer', [0, 0]],
  ['one goes out against a blank', ['?', ''], 'transfer', [0, 0]],
  ['two pass out holding J and AE', ['J', 'AE'], 'transfer', [-10, -2]],
  ['two pass out holding J and AE', ['J', 'AE'], 'double', [-10, -2]],
  ['one goes out against AE', ['AE', ''], 'double', [0, 4]],
  ['one goes out against AE and J', ['AE', '', 'J'], 'double', [0, 24, 0]],
  ['one goes out after another has resigned', ['', null, 'J'], 'transfer', [10, 0, -10]],
] as const)('%s (%j, %s)', (_, written, outBonus, points) => {
  const racks = written.map((rack) => (rack === null ? null : [...rack]));
  const entries = endingEntries(racks, TURKISH, outBonus);

  test(`the seats get ${points.join(', ')}`, () => {
    expect(rackPoints(racks, TURKISH, outBonus)).toEqual(
      points.map((sum) => ({ penalty: Math.min(sum, 0), bonus: Math.max(sum, 0) })),
    );
  });

  test('the ending lines audit to the same points, without being told the setting', () => {
    const audit = auditSheet(entries, { tileSet: TURKISH, seats: racks.length });
    expect(audit).toMatchObject({ computedTotals: points, declaredTotals: points });
    expect(audit.findings.filter(({ severity }) => severity === 'discrepancy')).toEqual([]);
  });

  test('the ending lines give the racks back', () => {
    expect(finalRacksOf(entries, racks.length)).toEqual(racks);
  });
});

test('racks that the ending lines do not tell apart are unknown', () => {
  const [bonus] = endingEntries([[], ['A'], ['J']], TURKISH, 'double');
  expect(finalRacksOf([bonus], 3)).toEqual([[], null, null]);
  expect(finalRacksOf([], 2)).toEqual([null, null]);
});
