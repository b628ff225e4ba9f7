import { EMPTY_BOARD, ENGLISH, indexOfSquare, layTiles, markOf, TURKISH } from '@istaka/rules';
import { pressKey, tapSlot, tapSquare } from './laying-input.js';
import { follow, nameBlank, put, reorder, startLaying } from './laying.js';

const withTile = (square, letter) =>
  layTiles(EMPTY_BOARD, [{ square, letter, blank: false }], TURKISH);
const holding = (rack, board = EMPTY_BOARD) => startLaying(board, TURKISH, [...rack]);
const tap = (laying, square) => tapSquare(laying, indexOfSquare(square));
const press = (laying, ...keys) =>
  keys.reduce(
    (now, key) => pressKey(now, key, key.length === 1 && key !== key.toLowerCase()),
    laying,
  );
const laidIn = ({ laid, tileSet }) =>
  laid.map((tile) => `${tile.square}=${markOf(tile, tileSet)}`).join(' ');
const rackOf = ({ slots }) => slots.map(({ tile }) => tile).join('');

describe('typing', () => {
  test.each([
    ['i is İ and ı is I', 'Iİ', ['i', 'ı'], 'H8=İ I8=I'],
    ['a missing letter is its twin before it is a blank', 'Ş?', ['s', 's'], 'H8=Ş I8=s'],
    ['Shift lays the blank although the letter is there', 'A?', ['A'], 'H8=a'],
    ['Shift without a blank lays the letter', 'A', ['A'], 'H8=A'],
    ['a full stop swaps the last letter for its twin', 'SŞA', ['s', '.', 'a'], 'H8=Ş I8=A'],
    ['a letter that is not held lays nothing', 'A', ['b', 'a', 'a'], 'H8=A'],
    ['Space turns the direction', 'AT', [' ', 'a', 't'], 'H8=A H9=T'],
    [
      'Backspace takes back the last tile and goes to its square',
      'ATK',
      ['a', 't', 'Backspace', 'k'],
      'H8=A I8=K',
    ],
    ['Escape recalls every tile', 'AT', ['a', 't', 'Escape'], ''],
  ])('%s', (_, rack, keys, laid) => expect(laidIn(press(holding(rack), ...keys))).toBe(laid));

  test('skips the tiles on the board, and stops at its edge', () => {
    const laying = tap(holding('KLE', withTile('N8', 'A')), 'M8');
    expect(laidIn(press(laying, 'k', 'l', 'e'))).toBe('M8=K O8=L');
  });

  test('without a rack lays any letter of the tile set', () => {
    const laying = startLaying(EMPTY_BOARD, ENGLISH, null);
    expect(laidIn(press(laying, 'q', 'i', 'ı', 'S'))).toBe('H8=Q I8=I J8=I K8=s');
  });
});

describe('tapping', () => {
  test('a tile and then a square lays it, and a tap on it takes it back', () => {
    const laying = tap(tapSlot(holding('AT'), 1), 'C3');
    expect([laidIn(laying), laidIn(tap(laying, 'C3'))]).toEqual(['C3=T', '']);
  });

  test('a square twice and then tiles lays them downwards', () => {
    expect(laidIn([0, 1].reduce(tapSlot, tap(tap(holding('AT'), 'C3'), 'C3')))).toBe('C3=A C4=T');
  });

  test('a blank keeps its letter when moved, and goes back if it is given none', () => {
    const asking = put(holding('?'), 0, 0);
    expect(laidIn(put(nameBlank(asking, 'Ğ'), 0, 1))).toBe('B1=ğ');
    expect(laidIn(nameBlank(asking, null))).toBe('');
  });
});

describe('when the game moves on', () => {
  test('tiles laid ahead stay, unless one of their squares was taken', () => {
    const laying = press(holding('AT'), 'a', 't');
    expect(laidIn(follow(laying, withTile('A1', 'E'), [...'AT']))).toBe('H8=A I8=T');
    expect(laidIn(follow(laying, withTile('I8', 'E'), [...'AT']))).toBe('');
  });

  test('the rack keeps the player’s order, with new tiles at its end', () => {
    const laying = put(reorder(holding('AAKZ'), 3, 1), 0, 0);
    expect(rackOf(laying)).toBe('AZAK');
    expect(rackOf(follow(laying, withTile('A1', 'A'), [...'ABKZ']))).toBe('ZAKB');
  });
});
