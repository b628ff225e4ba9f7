import { TURKISH, endingEntries } from '@istaka/rules';
import { EVERY_LINE, auditOf, gameOf, gcg, withoutLines } from './testing/games.js';
import { canonicalGcg, writeGcg } from './write.js';

const rewritten = (...lines: string[]) =>
  writeGcg(gameOf(gcg(...lines)))
    .split('\n')
    .filter((line) => line.startsWith('>'));

test('a written game names its encoding first, and its tile set', () => {
  expect(writeGcg(gameOf(gcg('>a: ADETKLM 8H ADET +12 12')))).toBe(
    [
      '#character-encoding UTF-8',
      '#tile-distribution turkish',
      '#player1 a Işık',
      '#player2 b Çağrı',
      '>a: ADETKLM 8H ADET +12 12',
      '#incomplete\n',
    ].join('\n'),
  );
});

test('every kind of line comes back the same', () => {
  const game = gameOf(EVERY_LINE);
  expect(withoutLines(gameOf(writeGcg(game)))).toEqual(withoutLines(game));
});

test.each([
  ['transfer', ['', 'AE'], [2, -2]],
  ['double', ['', 'AE'], [4, 0]],
  ['transfer', ['', '?'], [0, 0]],
  ['transfer', ['', ''], [0, 0]],
] as const)('a %s ending with racks %j stays %j', (outBonus, racks, totals) => {
  const entries = endingEntries(
    racks.map((rack) => [...rack]),
    TURKISH,
    outBonus,
  );
  const game = gameOf(writeGcg({ ...gameOf(gcg()), entries, finished: true }));
  expect(game.entries.map(({ kind }) => kind)).toEqual(entries.map(({ kind }) => kind));
  expect(auditOf(game)).toMatchObject({ computedTotals: totals, declaredTotals: totals });
});

test('wrong figures are kept, missing ones are filled in, and old letters become dots', () => {
  expect(rewritten('>a: 8H ADET +14', '>b: h8 AT', '>a: 8H ADETi')).toEqual([
    '>a: ADET 8H ADET +14 14',
    '>b: T H8 .T +2 2',
    '>a: ? 8H ....i +6 20',
  ]);
});

test.each(['H8 ET', 'H8 .T.', '8H ....LERİN', 'P8 EV', 'A1 EV'])(
  'the wrong placement %s is written as it was',
  (move) => {
    const rack = 'EİLNRTV';
    expect(rewritten('>a: 8H ADET +12 12', `>b: ${rack} ${move} +5 5`)[1]).toBe(
      `>b: ${rack} ${move} +5 5`,
    );
  },
);

describe('for other programs', () => {
  const RACKLESS = [
    '>a: KL 8H ADET +12 12',
    '>a: (challenge) +5 17',
    '>b: - +0 0',
    '>a: JĞŞÇÖÜV H8 .t +1 18',
    '>a: -- -1 17',
    '>b: -ĞE +0 0',
    '>a: Ş -3 +0 17',
    '>b: () +0 0',
    '>a: EA (AE) -2 15',
    '>b: (time) -10 -10',
  ];
  const game = gameOf(gcg(...RACKLESS));
  const movesIn = (text: string) => text.split('\n').filter((line) => line.startsWith('>'));

  test('each turn has a rack with the tiles it used, and a penalty has its tiles twice', () => {
    expect(movesIn(writeGcg(game))).toEqual([
      '>a: KLADET 8H ADET +12 12',
      '>a: ? (challenge) +5 17',
      '>b: ĞE - +0 0',
      '>a: ? H8 .t +1 18',
      '>a: ? -- -1 17',
      '>b: ĞE -ĞE +0 0',
      '>a: Ş?? -3 +0 17',
      '>b:  (?) +0 0',
      '>a: AE (AE) -2 15',
      '>b: ? (time) -10 -10',
    ]);
  });

  test("Quackle's penalty begins with the bracket", () => {
    expect(movesIn(writeGcg(game, 'quackle'))).toEqual(
      movesIn(writeGcg(game)).with(8, '>a:  (AE) -2 15'),
    );
  });

  test.each(['macondo', 'quackle'] as const)('what is filled in for %s is not read back', (to) => {
    expect(gameOf(writeGcg(game, to)).entries).toEqual(game.entries);
  });

  test('a note says what was filled in, and yields to a rack typed in later', () => {
    const text = writeGcg(gameOf(gcg('>a: 8H AT +4 4')));
    expect(text).toContain('>a: AT 8H AT +4 4\n#note Filled in: AT. Recorded: nothing.\n');
    expect(gameOf(text.replace('>a: AT', '>a: ATKLM')).entries[0].rack).toEqual([...'ATKLM']);
  });

  test('the canonical text, which the ids of stored games hash, is what 0.1.0 wrote', () => {
    expect(canonicalGcg(game)).toBe(
      [
        '#character-encoding UTF-8',
        '#tile-distribution turkish',
        gcg(
          '>a: KL 8H ADET +12 12',
          '>a:  (challenge) +5 17',
          '>b:  - +0 0',
          '>a: JĞŞÇÖÜV H8 .t +1 18',
          '>a:  -- -1 17',
          '>b:  -ĞE +0 0',
          '>a: Ş -3 +0 17',
          '>b:  () +0 0',
          '>a: EA (AE) -2 15',
          '>b:  (time) -10 -10\n',
        ),
      ].join('\n'),
    );
  });
});

test('tiles in no one line still all reach the board', () => {
  const game = gameOf(gcg('>a: 8H AT +4 4'));
  const tiles = ['H8', 'I9'].map((square) => ({ square, letter: 'A', blank: false }));
  const bent = { ...game, entries: [{ ...game.entries[0], tiles }] };
  expect(auditOf(gameOf(writeGcg(bent))).board).toBe(auditOf(bent).board);
});

test('names stay text, and nicks are made safe and unique', () => {
  const players = [
    { nick: 'Şule İz', name: 'Şule\n>x: 8H AT +99 99\r#player3 x X' },
    { nick: 'Şule\tİz', name: '' },
    { nick: '', name: '\u2028' },
  ];
  const game = gameOf(writeGcg({ ...gameOf(gcg()), players, title: 'a\u0085#player4 y Y' }));
  expect(game).toMatchObject({ entries: [], title: 'a #player4 y Y' });
  expect(game.players).toEqual([
    { nick: 'Şule_İz', name: 'Şule >x: 8H AT +99 99 #player3 x X' },
    { nick: 'Şule_İz_2', name: 'Şule_İz_2' },
    { nick: 'player3', name: 'player3' },
  ]);
});
