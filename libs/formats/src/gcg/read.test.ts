import { readGcg } from './read.js';
import { EVERY_LINE, auditOf, gameOf, gcg, withoutLines } from './testing/games.js';

const ADET = '>a: ADETKLM 8H ADET +12 12';
const lastEntry = (...lines: string[]) => gameOf(gcg(...lines)).entries.at(-1);
const bytesOf = (text: string, codes: Record<string, number>) =>
  Uint8Array.from(text, (mark) => codes[mark] ?? mark.charCodeAt(0));
const WINDOWS_1254 = { Ğ: 0xd0, İ: 0xdd, Ş: 0xde, ğ: 0xf0, ı: 0xfd, ş: 0xfe };

describe('moves', () => {
  test('every kind of line is read, with its source line', () => {
    const game = gameOf(EVERY_LINE);
    expect(game).toMatchObject({ tileSet: 'turkish', title: 'Deneme maçı', finished: true });
    expect(game.lines).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
    expect(auditOf(game)).toMatchObject({
      computedTotals: [0, 16],
      findings: [{ kind: 'wrong-final-racks' }],
    });
  });

  test('a wrong score is kept as 14, and flagged once with 12', () => {
    const game = gameOf(gcg('>a: ADETKLM 8H ADET +14 14', '>b: - +0 0', '>a: H8 .T +2 16'));
    expect(game.entries[0].score).toBe(14);
    expect(auditOf(game).findings).toMatchObject([{ entry: 0, recorded: 14, computed: 12 }]);
  });

  test.each([
    ['>a:  - +0 12', { kind: 'pass', rack: [], score: 0, total: 12 }],
    ['>a: ÇĞİÖŞÜA -4 +0 0', { kind: 'exchange', count: 4, exchanged: [], rack: [...'ÇĞİÖŞÜA'] }],
    ['>a: ?ĞA -Ğ? +0 0', { kind: 'exchange', count: 2, exchanged: ['Ğ', '?'] }],
    ['>a: UNKNOWN (challenge) +5 5', { kind: 'challenge-bonus', rack: [] }],
    ['>a: _ (AE) +4 4', { kind: 'out-bonus', tiles: [...'AE'] }],
    ['>a: AE (AE) +-2 -2', { kind: 'rack-penalty', score: -2, total: -2 }],
    ['>a: (AE) −2 −2', { kind: 'rack-penalty', score: -2, total: -2 }],
    ['>a: ? (?) +0 0', { kind: 'rack-penalty', tiles: ['?'] }],
    ['>a: (TIME) +12 12', { kind: 'out-bonus', tiles: [...'TIME'] }],
    ['>a: adetiı 8H ADET +12', { kind: 'play', rack: [...'ADETİI'], total: null }],
    ['>a: 8H ADET 12 12 BE, 3 words', { kind: 'play', score: 12, total: 12 }],
    ['>a:8H ADET +12 nice', { kind: 'play', score: 12, total: null }],
  ])('%s', (line, entry) => {
    expect(lastEntry(line)).toMatchObject(entry);
  });

  test.each(['H8 AT', 'H8 .T', 'h8 aT', 'H8 (A)T', 'H9 T'])('after ADET, %s lays one T', (move) => {
    expect(lastEntry(ADET, `>b: ${move} +2 2`)).toMatchObject({
      tiles: [{ square: 'H9', letter: 'T', blank: false }],
    });
  });

  test.each([
    ['KİR', 6],
    ['KIR', 8],
    ['KiR', 4],
    ['KıR', 4],
    ['KÂĞIT', 28],
  ])('%s scores %i with Turkish tiles', (word, score) => {
    const game = gameOf(gcg(`>a: 8H ${word} +0 0`), { tiles: 'turkish' });
    expect(auditOf(game).computedTotals).toEqual([score, 0]);
  });

  test('a blank i is İ in Turkish and I in English', () => {
    const blankOf = (tiles) => gameOf(gcg('>a: 8H iN +2 2'), { tiles }).entries[0];
    expect(blankOf('turkish')).toMatchObject({ tiles: [{ letter: 'İ', blank: true }, {}] });
    expect(blankOf('english')).toMatchObject({ tiles: [{ letter: 'I', blank: true }, {}] });
  });

  test('the squares of a withdrawn play are free again', () => {
    expect(lastEntry(ADET, '>a: -- -12 0', '>b: 8H AD +8 8')).toMatchObject({ tiles: [{}, {}] });
  });

  test.each([
    ['H8 ET', 'square-occupied'],
    ['H8 .T.', 'square-empty'],
    ['H7 ..T', 'square-empty'],
    ['8H ....LERİN', 'off-board'],
    ['P8 EV', 'off-board'],
    ['0A EV', 'off-board'],
    ['8H ADET', 'too-few-tiles'],
  ])('after ADET, %s is read, and is a wrong placement: %s', (move, code) => {
    const game = gameOf(gcg(ADET, `>b: ${move} +5 5`, '>a: K8 .A +2 14'));
    expect(auditOf(game).findings).toMatchObject([{ entry: 1, code, severity: 'discrepancy' }]);
  });
});

describe('players', () => {
  test('a nick is any text without white space, and four can play', () => {
    const nicks = ['"x"', '(y)', 'z', 'z:1'];
    const game = gameOf(
      [
        ...nicks.map((nick, seat) => `#player${seat + 1} ${nick} Ad ${seat}`).reverse(),
        ...nicks.map((nick) => `>${nick}: - +0 0`),
      ].join('\n'),
    );
    expect(game.players.map(({ nick }) => nick)).toEqual(nicks);
    expect(game.entries.map(({ seat }) => seat)).toEqual([0, 1, 2, 3]);
  });

  test.each([
    ['Ali Kaya', 'Ali Kaya', 'Ali Kaya', []],
    ['Ali Kaya Ali Kaya', 'Ali Kaya', 'Ali Kaya', []],
    ['Ali K Ali Rıza Kaya', 'Ali K', 'Ali Rıza Kaya', []],
    ['"Ali K" Ali Kaya', '"Ali K"', 'Ali Kaya', []],
    ['ak Ali Kaya', 'Ali Kaya', 'Ali Kaya', []],
    ['Ali_K Ali Kaya', 'Ali K', 'Ali Kaya', []],
    ['Ali Rıza Kaya', 'Ali Rıza', 'Ali Rıza Kaya', [{ line: 1, code: 'name-assumed' }]],
  ])('"#player1 %s", who moves as "%s", is %s', (declared, nick, name, warnings) => {
    const moves = `>Ali Demir : - +0 0\n>${nick}: ADETKLM 8H ADET +12 12 at 10:30`;
    expect(readGcg(`#player1 ${declared}\n#player2 Ali Demir\n${moves}`)).toMatchObject({
      game: {
        players: [{ name }, { name: 'Ali Demir' }],
        entries: [{ seat: 1 }, { seat: 0, score: 12, rack: [...'ADETKLM'] }],
      },
      warnings,
    });
  });

  test('a nick with a space needs no #player line', () => {
    const { players } = gameOf('>Ali Kaya: - +0 0\n>Oya Nur Taş: - +0 0');
    expect(players.map(({ name }) => name)).toEqual(['Ali Kaya', 'Oya Nur Taş']);
  });

  test('without #player lines, players sit in the order that they move', () => {
    expect(readGcg('>b: - +0 0\n>a: - +0 0')).toMatchObject({
      game: { players: [{ nick: 'b' }, { nick: 'a' }], finished: false },
      warnings: [{ code: 'player-assumed' }, { code: 'player-assumed' }],
    });
  });
});

describe('going out', () => {
  const ended = (...lines: string[]) => gameOf(gcg(ADET, ...lines, ''));
  const discrepancies = (game) =>
    auditOf(game).findings.filter(({ severity }) => severity === 'discrepancy');

  test.each([
    [['>a: (AE) +4 16'], [16, 0]],
    [['>a: _ (AE) +4 16'], [16, 0]],
    [['>a: ADET (AE) +4 16'], [16, 0]],
    [['>a: AE (AE) +4 16'], [16, 0]],
    [
      ['>b: EA - +0 0', '>a: EA (AE) +4 16'],
      [16, 0],
    ],
    [
      ['>a: (AE) +4 16', '>b: AE (AE) +0 0'],
      [16, 0],
    ],
    [
      ['>a: AE (AE) +2 14', '>b: AE (AE) -2 -2'],
      [14, -2],
    ],
    [
      ['>b: (AE) -2 -2', '>a: (AE) +2 14'],
      [14, -2],
    ],
  ])('%j ends the game at %j', (lines, totals) => {
    const game = ended(...lines);
    expect([game.finished, discrepancies(game)]).toEqual([true, []]);
    expect(auditOf(game).computedTotals).toEqual(totals);
  });

  test.each([
    ['the total falls', ['>a: AE (AE) +2 10']],
    ['the other holds other tiles', ['>a: AE (AE) +2 14', '>b: J (J) -10 -10']],
    ['the play came off', ['>a: -- -12 0', '>a: AE (AE) +2 2']],
    ['the other played last', ['>b: AE (AE) +2 2']],
    ['Istaka wrote it so', ['#id istaka 1', '>a: AE (AE) +2 14']],
  ])('a penalty with a plus is still a penalty where %s', (_, lines) => {
    expect(discrepancies(ended(...lines))).toContainEqual(
      expect.objectContaining({ kind: 'wrong-penalty', recorded: 2, computed: -2 }),
    );
  });
});

describe('a file that is cut off', () => {
  test.each([
    [['>b: (ĞJ) +36 138']],
    [['>b: (ĞJ) +18 120', '>a: ĞJ (ĞJ) -18 -6']],
    [['>a: ĞJ (ĞJ) -18 -6', '>b: (ĞJ) +18 120']],
    [['>a: ĞJ (ĞJ) -18 -6', '>b: AE (AE) -2 100']],
  ])('at any byte of a game that ends %j is not finished', (ending) => {
    const whole = Buffer.from(gcg(ADET, '>b: H8 .T +2 2', '>b: (challenge) +100 102', ...ending));
    const isFinished = (length: number) => {
      const reading = readGcg(whole.subarray(0, length));
      return reading.ok && reading.game.finished;
    };
    const lengths = Array.from({ length: whole.length + 1 }, (_, length) => length);
    expect(lengths.filter(isFinished)).toEqual([whole.length]);
  });

  test.each([
    ['>b: H8 .T +', 'unreadable-number'],
    ['>b: H8 .T +2', 'cut-off'],
    ['>a: (AE) +4 1', 'cut-off'],
    ['>a: (AE) +2 14\n', 'cut-off'],
    ['>a: AE (AE) -2 10\n', 'cut-off'],
  ])('at %j says %s, with the line', (last, code) => {
    const reading = readGcg(gcg(ADET, last));
    expect(reading.ok ? reading.warnings : [reading]).toMatchObject([{ line: 4, code }]);
  });

  test('is not one whose last total is only wrong, or left out before a line break', () => {
    for (const last of ['>a: (AE) +4 61', '>a: (AE) +4\n']) {
      expect(readGcg(gcg(ADET, last))).toMatchObject({ game: { finished: true }, warnings: [] });
    }
  });
});

describe('the tile set', () => {
  test.each([
    ['a letter', ['>a: 8H WE +0 0'], 'english'],
    ['a letter', ['>a: Ğ 8H HE +10 10'], 'turkish'],
    ['the scores', ['>a: 8H ADET +10 10'], 'english'],
    ['the scores', ['>a: 8H ADET +12 12'], 'turkish'],
    ['the lexicon', ['#lexicon CSW21', '>a: 8H AT +4 4'], 'english'],
    ['the default', ['>a: 8H AT +4 4'], 'turkish'],
    ['its name', ['#tile-distribution english', '>a: 8H ADET +12 12'], 'english'],
  ])('is told by %s: %j', (_, lines, tileSet) => {
    expect(gameOf(gcg(...lines)).tileSet).toBe(tileSet);
  });

  test('the option outranks the file', () => {
    expect(gameOf(gcg('#tile-set english'), { tiles: 'turkish' }).tileSet).toBe('turkish');
  });
});

describe('a file as people save it', () => {
  const declared = (encoding) => `#character-encoding ${encoding}\n${EVERY_LINE}`;
  test.each([
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${EVERY_LINE}`)],
    ['UTF-16', Buffer.from(`\ufeff${declared('UTF-8')}`, 'utf16le')],
    ['Windows-1254 that says UTF-8', bytesOf(declared('UTF-8'), WINDOWS_1254)],
    ['Windows-1254 that says Latin-1', bytesOf(declared('ISO-8859-1'), WINDOWS_1254)],
    ['UTF-8 that says Latin-1', Buffer.from(declared('ISO-8859-1'))],
    ['decomposed letters', EVERY_LINE.normalize('NFD')],
    ['CRLF and blank lines', EVERY_LINE.replaceAll('\n', ' \r\n\r\n  ')],
    ['CR', EVERY_LINE.replaceAll('\n', '\r')],
    ['tabs and no-break spaces', EVERY_LINE.replaceAll(' ', '\t\u00a0')],
    ['a heading', `My game\n${EVERY_LINE}`],
    ['notes', EVERY_LINE.replaceAll('\n>', '\n#unknown 1\n#note a\nran on\n#1 fan\nand on\n>')],
  ])('%s gives the same game', (_, source) => {
    expect(withoutLines(gameOf(source))).toEqual(withoutLines(gameOf(EVERY_LINE)));
  });

  test('an English game in Latin-1 keeps its Icelandic name', () => {
    const text = '#character-encoding ISO-8859-1\n#player1 a Þórður\n#player2 b B\n>a: 8H WE +10';
    expect(gameOf(bytesOf(text, {})).players[0].name).toBe('Þórður');
  });
});

test.each([
  ['>a: 8H ADET', 'no-score'],
  ['>a: ĞŞ_ - +0 0', 'rack-letter-dropped'],
  ['#tile-distribution french', 'unknown-tile-set'],
  ['#note x\nAli Kaya: ADET 8H ADET +12 12', 'text-ignored'],
  ['#note x\na: ADET 8H ADET +12 12', 'text-ignored'],
])('%j is read with a warning', (lines, code) => {
  expect(readGcg(gcg(lines))).toMatchObject({ ok: true, warnings: [{ code }] });
});

test.each([
  ['', 1, 'not-a-game'],
  ['round,player1\n1,A', 1, 'not-a-game'],
  [Buffer.from(EVERY_LINE, 'utf16le'), 1, 'not-a-game'],
  [gcg('a: ADET 8H ADET +12 12'), 3, 'unreadable-line'],
  [gcg('>a ADET 8H ADET +12 12'), 3, 'unreadable-move'],
  [gcg('>a: ADET 8H +12 12'), 3, 'unreadable-move'],
  [gcg('>a: ADET ADET +12 12'), 3, 'unreadable-move'],
  [gcg('>a: ADET'), 3, 'unreadable-move'],
  [gcg('>a: 8H ADET +1O 12'), 3, 'unreadable-number'],
  [gcg('>a: 8H ADET +12 1.2'), 3, 'unreadable-number'],
  [gcg('>c: - +0 0'), 3, 'unknown-player'],
  [gcg('>c d: - +0 0'), 3, 'unknown-player'],
  [gcg('>a ADET 8H ADET +12 12 at 10:30'), 3, 'unreadable-move'],
  [gcg('>a: 8H AĞ +18 18', '>b: H8 .Ş +5 5', '>a: I8 .Q +1 19'), 5, 'unknown-letter'],
  [gcg(ADET, gcg()), 4, 'bad-player'],
  [gcg('#player3 a Again'), 3, 'bad-player'],
  [gcg('#player5 e Fifth'), 3, 'bad-player'],
  [gcg('#board-layout SuperCrosswordGame'), 3, 'unsupported-board'],
])('unreadable file %# is refused, with its line', (source, line, code) => {
  expect(readGcg(source)).toEqual({ ok: false, line, code, message: expect.any(String) });
});
