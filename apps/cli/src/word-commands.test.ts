import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { Command } from 'commander';
import { registerJudge } from './judge.js';
import { registerLearnLeaves } from './learn-leaves.js';
import { registerLexiconExport } from './lexicon-export.js';
import { runCommand } from './testing/run-command.js';

const folder = mkdtempSync(join(tmpdir(), 'istaka-words-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  jest.restoreAllMocks();
  process.exitCode = undefined;
});

function save(content: string | Buffer) {
  const file = join(folder, 'list.txt');
  writeFileSync(file, content);
  return file;
}

async function istaka(...args: string[]) {
  const printed = { out: '', err: '' };
  jest.spyOn(console, 'log').mockImplementation((line) => (printed.out += `${line}\n`));
  jest.spyOn(console, 'error').mockImplementation((line) => (printed.err += `${line}\n`));
  const program = new Command().exitOverride();
  registerJudge(program);
  registerLexiconExport(program);
  await program.parseAsync(args, { from: 'user' });
  return { ...printed, status: process.exitCode ?? 0 };
}

describe('judge', () => {
  test('headwords are valid, in either case', async () => {
    expect(await istaka('judge', 'BAHAR', 'GELMEK', 'ışık', 'iğne')).toEqual({
      out: 'Valid: BAHAR, GELMEK, IŞIK, İĞNE\n',
      err: '',
      status: 0,
    });
  });

  test.each(['ANKARA', 'KİTAPLAR', "ALİ'NİN", ''])(
    '%j makes a whole play invalid',
    async (word) => {
      const verdict = await istaka('judge', '--json', 'bahar', word);
      expect(verdict).toEqual({ out: '{"valid":false}\n', err: '', status: 1 });
    },
  );

  test('the verdict does not give away which word failed', async () => {
    const { out } = await istaka('judge', 'bahar', 'geldi');
    expect(out).toBe('Invalid: at least one of BAHAR, GELDİ is not in this list\n');
  });

  test('an organiser’s list replaces the default one', async () => {
    const file = save('geldi\n');
    expect(await istaka('judge', '--lexicon', file, 'geldi')).toMatchObject({ status: 0 });
    expect(await istaka('judge', '--lexicon', file, 'bahar')).toMatchObject({ status: 1 });
  });
});

describe('lexicon export', () => {
  test('what it prints hashes to the default lexicon’s name', async () => {
    const { out } = await istaka('lexicon', 'export');
    expect(createHash('sha256').update(out).digest('hex')).toBe(loadDefaultLexicon().hash);
  });

  test('a Windows-1254 list is printed, and its dropped entries summed up apart', async () => {
    const file = save(Buffer.from('iðne\r\nAnkara\r\nýþýk\r\n', 'latin1'));
    const { out, err, status } = await istaka('lexicon', 'export', '--from', file);
    expect({ out, status }).toEqual({ out: 'IŞIK\nİĞNE\n', status: 0 });
    expect(err).toMatch(/kept 2, dropped 1\n.*proper noun.*"Ankara" \(line 2\)\n$/);
  });

  test('a hunspell dictionary gives its stems, and every other line is accounted for', async () => {
    const file = save('3\ngelmek/12,45\nev/1\nev/2\n');
    expect(await istaka('lexicon', 'export', '--from', file)).toEqual({
      out: 'EV\nGELMEK\n',
      err: [
        `${file}: kept 2, dropped 1, repeated 1`,
        '  1 with a heading, a comment, a count or no word: "3" (line 1)',
        '  3 read without hunspell flags, which are not applied: "gelmek" (line 2)\n',
      ].join('\n'),
      status: 0,
    });
  });

  test('an unreadable list is named with its line and cause', async () => {
    const file = save('[{"madde":"adet"},\n{"kelime":"ev"}]');
    await expect(istaka('lexicon', 'export', '--from', file)).rejects.toThrow(
      `${file}:2: Item 2 has no "madde"`,
    );
  });
});

test('learn-leaves gives one table for a list and a seed, and limits the games', async () => {
  const list = save(
    loadDefaultLexicon()
      .words.filter(({ length }) => length < 4)
      .join('\n'),
  );
  const learn = async (...flags: string[]) =>
    (await runCommand(registerLearnLeaves, 'learn-leaves', '--lexicon', list, ...flags)).out;
  const table = await learn('--games', '1');
  expect(JSON.parse(table).tiles.A).toHaveLength(3);
  expect(await learn('--games', '1', '--seed', '1')).toBe(table);
  expect(await learn('--games', '1', '--seed', '2')).not.toBe(table);
  jest.spyOn(process.stderr, 'write').mockImplementation();
  await expect(learn('--games', '30001')).rejects.toThrow('Give 30000 at most.');
});
