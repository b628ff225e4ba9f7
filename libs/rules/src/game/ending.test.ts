import { across } from '../testing/plays.js';
import { Table } from '../testing/table.js';
import { endingMoves, SCORELESS_MOVES, type ScorelessMove } from './ending-moves.js';
import { ENDINGS, STALEMATE_RULES } from './settings.js';

const firstOut = { ending: 'first-out', bag: '' } as const;

test('going out alone gains what the others hold, and a short rack earns no 50', () => {
  const table = Table.withRacks(['ATA', 'AE', 'J', 'Ğ'], firstOut).play('H8', 'ATA').settle();
  expect(table.rackPoints).toEqual([20, -2, -10, -8]);
  expect(table.settled('score')).toEqual([26, -2, -10, -8]);
});

test('a doubled out bonus deducts nothing', () => {
  const table = Table.withRacks(['AT', 'AE'], { ...firstOut, outBonus: 'double' });
  expect(table.play('H8', 'AT').settle().rackPoints).toEqual([4, 0]);
});

test('when two pass out, both lose their tiles and nobody gains', () => {
  const table = Table.withRacks(['J', 'AE']).pass().pass().pass();
  expect(table.status).toBe('playing');
  expect(table.pass().settle().rackPoints).toEqual([-10, -2]);
});

test.each([3, 4])('%i players end the game by passing twice each', (players) => {
  const table = new Table({ players }).joinAll();
  for (let passes = 1; passes < 2 * players; passes++) table.pass();
  expect(table.status).toBe('playing');
  expect(table.pass().state.ending?.reason).toBe('stalemate');
});

test('exchanges are no passes, and break their run', () => {
  const table = Table.withRacks(['ADETKLM', 'ETJAAAA']);
  const exchange = () =>
    table.move({ type: 'exchange', tiles: [table.rack(table.state.toMove)[0]!] });
  for (let turn = 0; turn < 4; turn++) exchange();
  table.pass().pass().pass();
  exchange().pass().pass().pass();
  expect(table.status).toBe('playing');
});

test('three-scoreless counts exchanges and withdrawn plays too', () => {
  const rules = { stalemate: 'three-scoreless', challenge: 'single' } as const;
  const table = Table.withRacks(['ADETKLM', 'ETJAAAA'], rules);
  table
    .move({ type: 'exchange', tiles: ['M'] })
    .pass()
    .pass()
    .pass()
    .pass();
  expect(table.play('H8', 'JA').status).toBe('playing');
  expect(table.challenge().state.ending?.reason).toBe('stalemate');
});

test('in the last round everyone has one more turn, so several can go out', () => {
  const table = Table.withRacks(['ADET', 'ET', 'AE'], { bag: 'T' }).play('H8', 'ADET');
  expect(table.state.lastRound).toEqual([0, 1, 2]);
  table.play('I9', 'ET').pass();
  expect(table.status).toBe('playing');
  expect(table.play('H7', 'T').state.ending?.reason).toBe('last-round');
  expect(table.settle().rackPoints).toEqual([2, 2, -2]);
});

test('challenging off the play that emptied the bag calls off the last round', () => {
  const table = Table.withRacks(['KLA', 'ET'], { bag: 'T', challenge: 'single' });
  expect(table.play('H8', 'KL').challenge().state).toMatchObject({ lastRound: null, bag: ['T'] });
});

test('a play that goes out waits, and can be challenged off', () => {
  const table = Table.withRacks(['KL', 'ET'], { ...firstOut, challenge: 'five-point' });
  table.play('H8', 'KL');
  expect(table.types).not.toContain('SeedRevealed');
  expect(table.tryMove({ type: 'place', tiles: across('H9', 'ET') })).toBe('challenge-or-pass');
  table.challenge().pass();
  expect([table.status, table.rack(0), table.state.seats[0]!.score]).toEqual(['playing', 'KL', 0]);
});

test.each(['challenge', 'pass'] as const)(
  'a good last play of four ends the game by a %s',
  (type) => {
    const table = Table.withRacks(['AT', 'E', 'E', 'E'], { ...firstOut, challenge: 'five-point' });
    table.play('H8', 'AT').move({ type });
    expect(table.types.slice(-2)).toEqual(['GameEnded', 'SeedRevealed']);
    expect(table.settle().settled('score')).toEqual([type === 'pass' ? 7 : 12, -1, -1, -1]);
  },
);

test('leavers are skipped and placed last, the earliest lowest, with no rack penalties', () => {
  const table = Table.withRacks(['ADET', 'J', 'Ğ']).play('H8', 'ADET').resign(0);
  expect(table.pass().pass().state.toMove).toBe(1);
  expect(table.tryMove({ type: 'resign' }, 0)).toBe('not-your-turn');
  table.resign(2).settle();
  expect(table.settled('score')).toEqual([12, 0, 0]);
  expect(table.settled('place')).toEqual([3, 1, 2]);
});

test("a leaver's rack stays out of the settlement", () => {
  const table = Table.withRacks(['AT', 'J', 'E'], firstOut).resign(1).play('H8', 'AT');
  expect(table.settle().rackPoints).toEqual([1, 0, -1]);
});

test('equal scores share a place, and settling again adds nothing', () => {
  const table = Table.withRacks(['?', 'A', 'E', 'J']);
  for (let passes = 0; passes < 8; passes++) table.pass();
  expect(table.settle().settle().settled('place')).toEqual([1, 2, 2, 4]);
  expect(table.types.filter((type) => type === 'GameSettled')).toHaveLength(1);
});

describe('the moves that would end a game', () => {
  /** Makes the move on a copy. The last play is AT, which is a word, or KL, which is none. */
  function ends(table: Table, move: ScorelessMove, isWord: boolean): boolean {
    const copy = Object.assign(new Table(), { state: table.state });
    if (move === 'pass') copy.tryMove({ type: 'pass' });
    else if (move === 'exchange')
      copy.tryMove({ type: 'exchange', tiles: [...copy.rack(copy.state.toMove)].slice(0, 1) });
    else if (isWord === (move === 'failed-challenge')) copy.tryMove({ type: 'challenge' });
    else return endingMoves(table.state).includes(move);
    return copy.status === 'ended';
  }

  test('are the last pass of a stalemate, or any scoreless turn where those count', () => {
    const passes = Table.withRacks(['A', 'E']).pass().pass();
    expect([endingMoves(passes.state), endingMoves(passes.pass().state)]).toEqual([[], ['pass']]);
    const turns = Table.withRacks(['A', 'E'], { stalemate: 'three-scoreless' });
    for (let turn = 0; turn < 5; turn++) turns.pass();
    expect(endingMoves(turns.state)).toEqual(['pass', 'exchange']);
    expect(endingMoves(turns.pass().state)).toEqual([]);
  });

  test('are foretold rightly under every ending, stalemate and challenge rule', () => {
    const foretold = new Set<ScorelessMove>();
    const check = (table: Table, isWord: boolean): void => {
      const moves = endingMoves(table.state);
      expect(moves).toEqual(SCORELESS_MOVES.filter((move) => ends(table, move, isWord)));
      for (const move of moves) foretold.add(move);
    };
    const settings = ENDINGS.flatMap((ending) =>
      STALEMATE_RULES.flatMap((stalemate) =>
        (['void', 'single', 'double'] as const).flatMap((challenge) =>
          ['', 'E', 'EEEEEEEE'].map((bag) => ({ ending, stalemate, challenge, bag })),
        ),
      ),
    );
    for (const options of settings)
      for (const word of options.challenge === 'void' ? ['AT'] : ['AT', 'KL'])
        for (const players of [2, 3])
          for (let passes = 0; passes < 3 * players; passes++) {
            const table = Table.withRacks(Array(players).fill(word), options);
            for (let done = 0; done < passes && table.status === 'playing'; done++) table.pass();
            if (table.status === 'playing') table.play('H8', word);
            for (; table.status === 'playing'; table.pass()) check(table, word === 'AT');
          }
    expect(foretold).toEqual(new Set(SCORELESS_MOVES));
  });
});
