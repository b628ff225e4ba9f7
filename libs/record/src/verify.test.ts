import type { GameCommand } from '@istaka/rules';
import fc from 'fast-check';
import { portableCryptography } from './portable-cryptography.js';
import { Script } from './testing/script.js';
import { Operator } from './testing/signing.js';
import { LEXICON, quick, simulate } from './testing/simulation.js';
import { verifyRecord } from './verify.js';

const { events, seed } = simulate({
  seed: quick.sha256('a game with challenges'),
  players: 3,
  timid: false,
  rules: {
    ending: 'first-out',
    challenge: 'five-point',
    stalemate: 'two-passes',
    outBonus: 'transfer',
    exchangeMinimum: 1,
    clock: null,
  },
});
const operator = new Operator('federation');
const honest = operator.record(events, seed);
const copyOf = (value: unknown): any => JSON.parse(JSON.stringify(value));
const verify = (record: unknown, options = {}) =>
  verifyRecord(record, { cryptography: quick, findLexicon: () => LEXICON, ...options });
const positions = fc.nat(events.length - 1);
const property = { seed: 7, numRuns: 200 };

function pathsIn(value: any, path: string[] = []): string[][] {
  if (typeof value !== 'object' || value === null) return [path];
  return [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))];
}

/** Changes, removes or adds one value somewhere in `target`. */
function alter(target: any, choice: number, replacement: unknown) {
  const paths = pathsIn(target).slice(1);
  const path = paths[choice % paths.length]!;
  const parent = path.slice(0, -1).reduce((value, key) => value[key], target);
  const [key, before] = [path.at(-1)!, parent[path.at(-1)!]];
  const nudged = typeof before === 'number' ? before + 1 : `${String(before).slice(0, -1)}e`;
  parent[replacement === 'add' && !Array.isArray(parent) ? 'extra' : key] =
    replacement === 'nudge' ? nudged : replacement;
}
const replacements = fc.oneof(
  fc.constantFrom<unknown>('nudge', 'add', undefined, null, -1, 'A', []),
  fc.jsonValue(),
);

test("the browser's cryptography accepts what Node's made", () => {
  expect(verify(honest, { cryptography: portableCryptography }).problems).toEqual([]);
});

test('any edit of an event is refused, and that event is named', () => {
  fc.assert(
    fc.property(positions, fc.nat(), replacements, (at, choice, replacement) => {
      const record = copyOf(honest);
      alter(record.events[at], choice, replacement);
      fc.pre(JSON.stringify(record) !== JSON.stringify(honest));
      const { valid, problems } = verify(copyOf(record));
      expect([valid, problems[0]!.version]).toEqual([false, at + 1]);
    }),
    property,
  );
});

test.each([[[]], [['data']], [['sealed']]])(
  'a __proto__ key added at %j is an edit too',
  (path) => {
    const record = copyOf(honest);
    const at = record.events.findIndex(({ type }) => type === 'TilesDrawn');
    const target = path.reduce((value, key) => value[key], record.events[at]);
    Object.defineProperty(target, '__proto__', { value: { score: 999 }, enumerable: true });
    const { valid, problems } = verify(copyOf(record));
    expect([valid, problems[0]?.version]).toEqual([false, at + 1]);
  },
);

test('any removal, swap or repeat is refused at the first event out of place', () => {
  fc.assert(
    fc.property(positions, positions, fc.constantFrom('remove', 'swap', 'repeat'), (a, b, how) => {
      fc.pre(how !== 'swap' || a < b);
      const all = honest.events;
      const changed = {
        remove: all.toSpliced(a, 1),
        swap: all.with(a, all[b]).with(b, all[a]),
        repeat: all.toSpliced(a, 0, all[a]),
      }[how];
      const { valid, problems } = verify({ ...honest, events: changed });
      expect([valid, problems[0]!.version]).toEqual([false, a + (how === 'repeat' ? 2 : 1)]);
    }),
    property,
  );
});

test('dropping the last event is refused, even with the head mended', () => {
  const shorter = honest.events.slice(0, -1);
  expect(verify({ ...honest, events: shorter }).problems).toMatchObject([
    { code: 'missing-event' },
  ]);
  const { version, hash } = shorter.at(-1);
  const mended = { ...honest, events: shorter, head: { ...honest.head, version, hash } };
  expect(verify(mended).problems.map(({ code }) => code)).toContain('bad-signature');
});

describe('a correctly hashed and signed record', () => {
  function forge(type: string, change: (event: any) => unknown, nth = 0) {
    const history = copyOf(events);
    const target = history.filter((event: any) => event.type === type).at(nth);
    change(target);
    const [problem] = verify(operator.record(history, seed)).problems;
    expect(problem?.version).toBe(history.indexOf(target) + 1);
    return problem!.code;
  }
  const otherTile = (tile: string) => (tile === 'A' ? 'E' : 'A');

  test.each([
    ['false-draw', 'TilesDrawn', (e: any) => (e.sealed.tiles[0] = otherTile(e.sealed.tiles[0])), 8],
    ['false-score', 'TilesPlaced', (e: any) => e.data.score++, 3],
    ['false-score', 'TilesPlaced', (e: any) => e.data.elapsedMs++, 3],
    ['false-verdict', 'PlayChallenged', (e: any) => (e.data.valid = !e.data.valid), 0],
    ['false-settlement', 'GameSettled', (e: any) => e.data.seats[0].score++, -1],
    ['illegal-action', 'TilesPlaced', (e: any) => (e.data.tiles[0].square = 'A1'), 0],
    ['unexpected-event', 'GameStarted', (e: any) => (e.data.starter = (e.data.starter + 1) % 3), 0],
    ['wrong-seed', 'SeedRevealed', (e: any) => (e.data.seed = quick.sha256('other')), 0],
    ['wrong-actor', 'TilesPlaced', (e: any) => (e.actor = 'r'), 0],
    ['wrong-actor', 'RulingMade', (e: any) => (e.actor = 'a'), 0],
    ['time-reversed', 'RulingMade', (e: any) => (e.time = '2020-01-01T00:00:00.000Z'), 0],
  ])('is refused as %s for a lie in %s', (code, type, change, nth) => {
    expect(forge(type, change, nth)).toBe(code);
  });

  test('is refused when a player stops the clock', () => {
    const at = events.findIndex(({ type }) => type === 'GameStarted') + 1;
    const stop = { type: 'ClockStopped', data: { reason: 'referee' }, time: events[at - 1]!.time };
    const history = copyOf(events).toSpliced(at, 0, { ...stop, actor: 'a' });
    expect(verify(operator.record(history, seed)).problems).toMatchObject([
      { code: 'wrong-actor', version: at + 1 },
    ]);
  });

  test('gets a verdict, never a crash, whatever its events hold', () => {
    fc.assert(
      fc.property(positions, fc.nat(), replacements, (at, choice, replacement) => {
        const history = copyOf(events);
        const { type, data, sealed } = history[at];
        const content = { data, sealed };
        alter(content, choice, replacement);
        fc.pre(type !== 'PlayerJoined');
        Object.assign(history[at], content);
        const verdict = verify(operator.record(history, seed));
        expect(verdict.valid).toBe(verdict.problems.length === 0);
      }),
      { ...property, numRuns: 80 },
    );
  });

  test('of a game that has not ended proves nothing', () => {
    expect(verify(operator.record(events.slice(0, 30), seed)).problems).toMatchObject([
      { code: 'not-over' },
    ]);
  });
});

describe('signer and receipt are judged apart from consistency', () => {
  test("a stranger's signature is consistent, but not trusted", () => {
    const trustedKeys = [operator.publicKey];
    expect(verify(honest, { trustedKeys })).toMatchObject({
      valid: true,
      signer: { trusted: true },
    });
    expect(verify(new Operator('stranger').record(events, seed), { trustedKeys })).toMatchObject({
      valid: false,
      consistent: true,
      signer: { trusted: false },
    });
  });

  test('a receipt exposes a rewritten history and a record from before a ruling', () => {
    const receipt = honest.head;
    const rewritten = copyOf(events);
    rewritten.at(-2).data.reasonHash = quick.sha256('another reason');
    const verdicts = [
      honest,
      operator.record(rewritten, seed),
      operator.record(events.slice(0, -2), seed),
    ].map((record) => verify(record, { receipt }));
    expect(verdicts).toMatchObject([
      { valid: true, consistent: true, receipt: 'matches' },
      { valid: false, consistent: true, receipt: 'receipt-differs' },
      { valid: false, consistent: true, receipt: 'record-older' },
    ]);
  });

  test('an earlier receipt matches, and a made-up one is told apart', () => {
    const receipt = operator.receiptFor(honest.events[20]);
    expect(verify(honest, { receipt }).receipt).toBe('matches');
    expect(verify(honest, { receipt: { ...receipt, version: 5 } }).receipt).toBe('receipt-forged');
    expect(verify(honest, { receipt: { ...receipt, stream: 'x' } }).receipt).toBe(
      'receipt-other-game',
    );
  });
});

test('a record that is longer than any game is refused unread', () => {
  const record = { ...honest, events: Array(200_001).fill(null) };
  expect(verify(record).problems).toMatchObject([{ code: 'too-long' }]);
});

describe('a result that was moved to another player', () => {
  const move = (seat: number, playerId: string): GameCommand => ({
    type: 'reassign-seat',
    seat,
    playerId,
    reasonHash: 'f'.repeat(64),
  });

  function problemsAfter(...steps: [actor: string, command: GameCommand][]) {
    const game = new Script({ kind: 'score-only', seedHash: null })
      .do({ type: 'declare-result', declared: [400, 300] })
      .do({ type: 'settle' });
    try {
      for (const [actor, command] of steps) game.do(command, actor);
    } catch (refusal) {
      return [(refusal as Error).message];
    }
    return verify(operator.record(game.events, seed)).problems.map(({ code }) => code);
  }

  test('verifies, and the player who left it may then be its official', () => {
    expect(problemsAfter(['official', move(0, 'c')], ['a', move(1, 'd')])).toEqual([]);
  });

  test('is refused if a player, old or new, moved it', () => {
    expect(problemsAfter(['b', move(0, 'c')])).toEqual(['wrong-actor']);
    expect(problemsAfter(['c', move(0, 'c')])).toEqual(['wrong-actor']);
    expect(problemsAfter(['official', move(0, 'c')], ['c', move(1, 'd')])).toEqual(['wrong-actor']);
  });

  test('cannot go to the opponent, or once it is withdrawn', () => {
    const withdrawal: GameCommand = { type: 'call-off', reason: 'withdrawn' };
    expect(problemsAfter(['official', move(0, 'b')])).toEqual(['duplicate-player']);
    expect(problemsAfter(['official', withdrawal], ['official', move(0, 'c')])).toEqual([
      'already-void',
    ]);
  });
});
