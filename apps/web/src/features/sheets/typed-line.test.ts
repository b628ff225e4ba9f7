import { EMPTY_BOARD, ENGLISH, layTiles, TURKISH } from '@istaka/rules';
import { readLine } from './typed-line.js';

const laid = (...marks: string[]) =>
  marks.map((mark) => {
    const [square, letter, blank] = mark.split(' ');
    return { square, letter, blank: blank === '?' };
  });
const ADET = laid('H8 A', 'I8 D', 'J8 E', 'K8 T');
const scene = { board: EMPTY_BOARD, tileSet: TURKISH, seats: 2, seat: 1, lastPlayer: 0 };
const later = { ...scene, board: layTiles(EMPTY_BOARD, ADET, TURKISH) };

test.each(['8H ADET 12', '  8h  adet +12 '])('%j is a play across with its score', (line) => {
  expect(readLine(line, scene)).toEqual({
    kind: 'play',
    tiles: ADET,
    seat: 1,
    score: 12,
    total: null,
    rack: [],
    exchanged: [],
  });
});

test.each([
  ['K8 TAŞ', { tiles: laid('K9 A', 'K10 Ş'), score: null }],
  ['K8 .AŞ 6 18', { tiles: laid('K9 A', 'K10 Ş'), score: 6, total: 18 }],
  ['K8 (T)Aş', { tiles: laid('K9 A', 'K10 Ş ?') }],
  ['k8 ta?ş', { tiles: laid('K9 A', 'K10 Ş ?') }],
  ['i8 dil', { tiles: laid('I9 İ', 'I10 L') }],
  ['ı8 dış', { tiles: laid('I9 I', 'I10 Ş') }],
  ['aş?i K8 TAŞ', { rack: ['A', 'Ş', '?', 'İ'] }],
  ['PAS H7 PAS', { kind: 'play', rack: ['P', 'A', 'S'] }],
  ['pas', { kind: 'pass', seat: 1 }],
  ['ABC -', { kind: 'pass', rack: ['A', 'B', 'C'] }],
  ['-3', { kind: 'exchange', count: 3, exchanged: [], score: null }],
  ['ABCĞ -ğc', { kind: 'exchange', count: 2, exchanged: ['Ğ', 'C'] }],
  ['-- 12', { kind: 'withdrawal', seat: 0, score: -12 }],
  ['+5', { kind: 'challenge-bonus', seat: 0, score: 5 }],
  ['1: SÜRE 10', { kind: 'time-penalty', seat: 0, score: -10 }],
  ['time -10', { kind: 'time-penalty', seat: 1, score: -10 }],
])('%j is read', (line, entry) => {
  expect(readLine(line, later)).toMatchObject(entry);
});

test.each([
  ['', 'unreadable'],
  ['ADET 12', 'unreadable'],
  ['K8 TAŞ 6 7 8', 'unreadable'],
  ['K8 TAŞ altı', 'unreadable'],
  ['-8', 'unreadable'],
  ['K8 TAX', 'unknown-letter'],
  ['QW K8 TAŞ', 'unknown-letter'],
  ['8N ADET', 'off-board'],
  ['P8 AT', 'off-board'],
  ['K8 KAŞ', 'other-letter'],
  ['A1 .AŞ', 'empty-square'],
  ['8H ADET', 'no-new-tile'],
  ['3: pas', 'no-such-seat'],
])('%j is refused as %s', (line, fault) => {
  expect(readLine(line, later)).toBe(fault);
});

test('tiles laid on the board need only their rack and score', () => {
  expect(readLine('adet 12', { ...scene, laid: ADET })).toMatchObject({
    tiles: ADET,
    rack: ['A', 'D', 'E', 'T'],
    score: 12,
  });
});

test('an English sheet is cased the English way', () => {
  expect(readLine('8h qi', { ...scene, tileSet: ENGLISH })).toMatchObject({
    tiles: laid('H8 Q', 'I8 I'),
  });
});
