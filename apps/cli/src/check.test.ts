import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCheck } from './testing/run-check.js';

const folder = mkdtempSync(join(tmpdir(), 'istaka-check-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const game = (name: string, ...moves: string[]) =>
  save(name, ['#player1 a Işık', '#player2 b Çağrı', ...moves].join('\n'));

const right = game('right.gcg', '>a: ADETKLM 8H ADET +12 12', '>b: H8 .T +2 2');
const wrong = game('wrong.gcg', '>a: 8H ADET +14 14', '>b: H8 .Ğ +9 9', '>a: K8 .A +2 16');
const broken = game('broken.gcg', '>a: 8H ADET twelve');

test('a right game exits 0, with its plays and totals', async () => {
  const { status, out } = await runCheck(right, '--json');
  expect(status).toBe(0);
  expect(JSON.parse(out)).toMatchObject([
    { file: right, plays: 2, totals: [12, 2], discrepancies: [], warnings: [] },
  ]);
});

test('a wrong score exits 1, and is shown once beside the computed one', async () => {
  expect(await runCheck(wrong)).toEqual({
    status: 1,
    errors: '',
    out: [
      `${wrong}: Işık 14 (recorded 16), Çağrı 9; 3 plays, turkish tiles, no ending, 1 discrepancy`,
      '  line 3: wrong score: recorded 14, computed 12',
    ].join('\n'),
  });
});

test('a wrong placement exits 1, with its line and figures', async () => {
  const { status, out } = await runCheck(game('astray.gcg', '>a: 8D ADET +7 7'), '--json');
  expect(status).toBe(1);
  expect(JSON.parse(out)[0].discrepancies).toMatchObject([
    { line: 3, kind: 'illegal-placement', recorded: 7, computed: 7 },
  ]);
});

test('an unlisted word and a doubtful rack are warnings, which leave the status 0', async () => {
  const { status, out } = await runCheck(game('odd.gcg', '>a: ĞŞJJ 8H ĞŞ +24 24'));
  expect(status).toBe(0);
  expect(out.split('\n').slice(1)).toEqual([
    '  line 3: warning: the rack holds J, of which no more are left',
    '  line 3: warning: not in the word list: ĞŞ',
  ]);
});

test('a file that is cut off in its last total has no ending, and says why', async () => {
  const { out } = await runCheck(game('cut.gcg', '>a: 8H ADET +12 12', '>a: (AE) +4 1'));
  expect(out).toContain('no ending');
  expect(out).toContain('line 4: warning: the file seems to be cut off: it stops in the middle');
});

test('English words are not judged by a Turkish list', async () => {
  const { out } = await runCheck(game('english.gcg', '>a: 8H WE +10 10'), '--json');
  expect(JSON.parse(out)).toMatchObject([{ tileSet: 'english', warnings: [] }]);
});

test('--tiles decides the values', async () => {
  const { status, out } = await runCheck(right, '--tiles', 'english', '--json');
  expect([status, JSON.parse(out)[0].totals]).toEqual([1, [10, 2]]);
});

test('--lexicon replaces the default list', async () => {
  const { out } = await runCheck(right, '--lexicon', save('words.txt', 'adet\nev\n'), '--json');
  expect(JSON.parse(out)[0].warnings).toEqual([
    { line: 4, kind: 'unlisted-words', message: 'not in the word list: AT' },
  ]);
});

test('unreadable files exit 2 with their line and cause, and hide no other file', async () => {
  const missing = join(folder, 'missing.gcg');
  const { status, out, errors } = await runCheck(broken, missing, wrong, '--json');
  expect(status).toBe(2);
  expect(errors).toBe(`${broken}:3: "twelve" is not a score\n${missing}: no such file`);
  expect(JSON.parse(out)).toMatchObject([
    { file: broken, error: expect.stringContaining(':3:') },
    { file: missing, error: expect.stringContaining('no such file') },
    { file: wrong, discrepancies: [{ line: 3, recorded: 14, computed: 12 }] },
  ]);
});
