import { readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { readGcg, writeGcg } from '@istaka/formats';
import { reportOnGcg } from './check-report.js';
import { runCheck } from './testing/run-check.js';

function gameOf(source: Uint8Array | string) {
  const reading = readGcg(source);
  if (!reading.ok) throw new Error(`line ${reading.line}: ${reading.message}`);
  return reading.game;
}

describe.each(['english', 'turkish'])('the %s games', (tileSet) => {
  const folder = resolve(__dirname, '../../../../shared/samples', `gcg-${tileSet}`);
  const [, ...rows] = readFileSync(resolve(folder, 'expected.tsv'), 'utf8').trim().split(/\r?\n/);
  const expected = rows.map((row) => row.split('\t'));

  test('each has its expected figures', () => {
    const files = readdirSync(folder).filter((name) => name.endsWith('.gcg'));
    expect(expected.map(([name]) => name).sort()).toEqual(files.sort());
  });

  describe.each(expected)('%s', (name, plays, totals) => {
    const file = resolve(folder, name);

    test('every score and total is reproduced', async () => {
      const { status, out } = await runCheck(file, '--json');
      const [report] = JSON.parse(out);
      expect(report).toMatchObject({
        tileSet,
        plays: Number(plays),
        totals: totals.split(' ').map(Number),
        discrepancies: [],
      });
      expect(report.warnings.filter(({ kind }) => kind !== 'unlisted-words')).toEqual([]);
      expect(status).toBe(0);
    });

    test('it is the same game after it is written and read again', () => {
      const game = gameOf(readFileSync(file));
      expect(gameOf(writeGcg(game))).toEqual({ ...game, lines: expect.any(Array) });
    });

    test('a point added to a play and to the totals after it is found, once', () => {
      const game = gameOf(readFileSync(file));
      const at = game.entries.findLastIndex(
        ({ kind }, index) => kind === 'play' && game.entries[index + 1]?.kind !== 'withdrawal',
      );
      // One game has no play that stands.
      const spoiled = at < 0 ? game.entries.length - 1 : at;
      const { seat, score } = game.entries[spoiled];
      const entries = game.entries.map((entry, index) => {
        if (index < spoiled || entry.seat !== seat) return entry;
        return {
          ...entry,
          score: entry.score! + Number(index === spoiled),
          total: entry.total! + 1,
        };
      });
      expect(reportOnGcg(Buffer.from(writeGcg({ ...game, entries })), {})).toMatchObject({
        report: { discrepancies: [{ recorded: score! + 1, computed: score }] },
      });
    });
  });
});
