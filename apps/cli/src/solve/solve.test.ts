import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { playWords } from '@istaka/formats';
import { buildWordGraph, selfPlay } from '@istaka/movegen';
import { TURKISH, valueOfTiles } from '@istaka/rules';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { registerAnalyse } from '../analyse/command.js';
import { runCommand } from '../testing/run-command.js';
import { registerSolve } from './command.js';
import { endgameInGcg } from './gcg-endgame.js';

const folder = mkdtempSync(join(tmpdir(), 'istaka-solve-'));
afterAll(() => rmSync(folder, { recursive: true }));

const turns = [...selfPlay(buildWordGraph(loadDefaultLexicon().words, TURKISH), 106)];
const moves = turns.map(({ seat, board, move, score }) => {
  const written = move.type === 'place' ? playWords(move.tiles, board, TURKISH)[0] : '-';
  return `>${'ab'[seat]}: ${written} +${score}`;
});
const at = turns.findIndex(({ bagCount }) => bagCount === 0);
const { seat, rack, otherRack, lead, board } = turns[at];
const [mover, other] = seat === 0 ? ['Işık', 'Çağrı'] : ['Çağrı', 'Işık'];
const [moverPass, otherPass] = [seat, 1 - seat].map((each) => `>${'ab'[each]}: - +0`);
const played = moves.slice(0, at);
const ownRack = `#rack${seat + 1} ${rack.join('')}`;
const othersRack = `#rack${2 - seat} ${otherRack.join('')}`;

const textOf = (lines: string[]) =>
  ['#player1 a Işık', '#player2 b Çağrı', ...lines, ''].join('\n');
const endgameOf = (...lines: string[]) => endgameInGcg('', Buffer.from(textOf(lines))).endgame;

function solve(lines: string[], ...flags: string[]) {
  writeFileSync(join(folder, 'game.gcg'), textOf(lines));
  return runCommand(registerSolve, 'solve', join(folder, 'game.gcg'), ...flags);
}

test('an endgame is proven, and its line adds up to its value', async () => {
  const { status, out } = await solve([...played, othersRack], '--json');
  const { value, line, ...rest } = JSON.parse(out);
  expect(status).toBe(0);
  expect(rest).toMatchObject({ proven: true, lower: value, upper: value, toMove: mover, lead });
  expect(line).toMatchObject([
    { player: mover, word: 'SİTEM', score: 33 },
    { player: other, word: 'UN', score: 8 },
  ]);
  const laid = line[0].tiles.map(({ letter }) => letter);
  expect(value).toBe(33 - 8 - 2 * (valueOfTiles(rack, TURKISH) - valueOfTiles(laid, TURKISH)));

  const text = (await solve([...played, ownRack])).out;
  expect(text).toContain(`Value: +${value}, proven.`);
  expect(text).toContain(`${lead + value > 0 ? mover : other} wins by ${Math.abs(lead + value)}.`);
});

test('with no time to search, nothing is called proven', async () => {
  const { status, out } = await solve([...played, ownRack], '--seconds', '0');
  expect(status).toBe(0);
  expect(out).toContain('not proven in the time allowed');
  expect(out).toContain('Likeliest line:');
});

test('passes and a withdrawn play give the turn away, and count towards a stalemate', () => {
  const withdrawal = `>${'ab'[seat]}: -- -${turns[at].score}`;
  const turned = endgameOf(
    ...played,
    moverPass,
    otherPass,
    moves[at],
    withdrawal,
    ownRack,
    othersRack,
  );
  expect(turned).toMatchObject({ board, lead: -lead, idleTurns: [1, 2] });
  expect(turned.racks).toEqual([otherRack, expect.arrayContaining([...rack])]);
});

test.each([
  ['the bag is not empty: it holds 86 of the tiles', ['#rack1 ABC']],
  ['the bag is not empty', [...moves.slice(0, at - 1), ownRack]],
  ['the racks are unknown', played],
  ['the racks are unknown', [ownRack, ...played]],
  ['the rack has 6 tiles, but the moves leave', [...played, ownRack.slice(0, -1)]],
  ['the rack holds JJ, but the board leaves only', [...played, '#rack1 JJ']],
  ['"W" is not in the turkish tile set', [...played, '#rack1 W']],
  ['there is no player 3', [...played, '#rack3 A']],
  ['an earlier rack line leaves', [...played, ownRack, `#rack${2 - seat} ${rack[0]}${rack[1]}`]],
  ['this one has 3 players', ['#player3 c Can', ...played, ownRack]],
  ['the game is over', moves],
  ['the game is over', [...played, ...Array(3).fill([moverPass, otherPass]).flat(), ownRack]],
  [':3: wrong placement', ['>a: 1A AT +6', ...played, ownRack]],
])('a file is refused with: %s', async (reason, lines) => {
  expect(await solve(lines).catch((error) => error.message)).toContain(reason);
});

describe('analyse', () => {
  const withRack = (turn: number, tiles = turns[turn].rack) =>
    moves[turn].replace(': ', `: ${tiles.join('')} `);
  const fifth = [...moves.slice(0, 4), withRack(4)];
  function analyse(lines: string[], ...flags: string[]) {
    const file = join(folder, 'turn.gcg');
    writeFileSync(file, textOf(lines));
    return runCommand(registerAnalyse, 'analyse', file, '--samples', '4', ...flags);
  }
  const report = async (lines: string[], ...flags: string[]) =>
    JSON.parse((await analyse(lines, '--json', ...flags)).out);

  test('a turn has the same figures whatever the file says of later ones', async () => {
    const whole = await report([...fifth, withRack(5), ...moves.slice(6)], '--turn', '5');
    const { lead, bagCount, score, rack } = turns[4];
    expect(whole).toMatchObject({ turn: 5, toMove: 'Işık', lead, bagCount });
    expect(whole.moves.filter(({ played }) => played)).toMatchObject([{ score }]);
    const cut = await report([...moves.slice(0, 4), `#rack1 ${rack.join('')}`]);
    expect(cut.moves).toHaveLength(10);
    expect(whole.moves.map((move) => ({ ...move, played: false }))).toEqual(
      expect.arrayContaining(cut.moves),
    );
  });

  test('a poor move is shown beside the best', async () => {
    const passed = [...moves.slice(0, 4), `>a: ${turns[4].rack.join('')} - +0`];
    const { out } = await analyse(passed, '--turn', '5', '--candidates', '1');
    expect(out.trimEnd().split('\n').slice(3)).toEqual([
      expect.stringMatching(/^ +\d+\.\d ± .*\)$/),
      expect.stringMatching(/ 0 {2}-, played$/),
    ]);
  });

  test.each([
    ['there is no turn 7: the file has 5', fifth, ['--turn', '7']],
    [':6: the rack has 0 tiles', fifth, ['--turn', '4']],
    ['end the file with "#rack2 TILES"', [...fifth, '#rack1 A'], []],
    ['the game is over before turn', moves, []],
    ['the tiles are English', ['#rack1 ABC'], ['--tiles', 'english']],
  ])('a file is refused with: %s', async (reason, lines, flags) => {
    expect(await analyse(lines, ...flags).catch((error) => error.message)).toContain(reason);
  });
});
