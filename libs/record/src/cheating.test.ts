import { BOT_PLAYER_ID, PRESETS, type GameSetup } from '@istaka/rules';
import { readReceipt } from './kept-receipt.js';
import { Script } from './testing/script.js';
import { Operator } from './testing/signing.js';
import { quick } from './testing/simulation.js';
import { verifyRecord } from './verify.js';

const operator = new Operator('federation');
const [first, last, other] = ['first', 'last', 'other'].map(quick.sha256) as string[];
const recordOf = ({ events, seed }: Script) => operator.record(events, seed);
const verify = (game: Script, receipt?: any) =>
  verifyRecord(recordOf(game), { cryptography: quick, receipt });
const codesOf = (game: Script) => verify(game).problems.map(({ code }) => code);

describe('an operator who chooses the deal', () => {
  const shown = new Script().join(first);
  const { seedHash } = shown.state.setup;
  const before = { seedHash, entropies: [first, null], head: recordOf(shown).head };
  const joining = { seat: 1, entropy: last, before };
  /** The operator signs whatever it dealt, so the head itself always matches. */
  const asLastJoiner = (game: Script, noted: object = joining) =>
    verify(game, { ...recordOf(game).head, ...noted });

  /** Deals again and again, until the first seat has a blank. */
  function chosen(deal: (tried: string) => Script): Script {
    for (let tries = 0; ; tries++) {
      const game = deal(quick.sha256(`try ${tries}`));
      if (game.state.seats[0]!.rack.includes('?')) return game.finish();
    }
  }

  test.each([
    ['entropy-replaced', 3, (tried: string) => new Script().join(first, tried)],
    ['seed-replaced', 1, (tried: string) => new Script({}, tried).join(first, last)],
    ['opening-rewritten', null, (tried: string) => new Script().join(tried, last)],
  ])('makes a sound record, and only the receipt shows %s', (code, version, deal) => {
    const game = chosen(deal);
    expect(asLastJoiner(game, {})).toMatchObject({ valid: true, entropy: 'not-checked' });
    expect(asLastJoiner(game)).toMatchObject({
      valid: false,
      consistent: true,
      receipt: 'matches',
      entropy: code,
      problems: [{ code, version }],
    });
  });

  test('cannot change who starts, or swap the seats, once it knows the entropy', () => {
    const rules = { ...PRESETS.classic, starter: 'a' };
    const named = new Script({ rules }).join(first, last).finish();
    expect(asLastJoiner(named).entropy).toBe('opening-rewritten');
    const swapped = new Script({ players: ['b', 'a'] }).join(last, first).finish();
    expect(asLastJoiner(swapped).entropy).toBe('entropy-replaced');
  });

  test('cannot pass the game off as one from a real board', () => {
    const slip = new Script({ kind: 'score-only' }).do({
      type: 'declare-result',
      declared: [1, 0],
    });
    expect(asLastJoiner(slip)).toMatchObject({ valid: false, entropy: 'entropy-replaced' });
  });

  test.each([
    ['matches', joining],
    ['commitment-not-checked', { seat: 1, entropy: last }],
    ['commitment-not-checked', { entropy: last }],
    ['entropy-replaced', { entropy: other }],
    ['entropy-replaced', { seat: 0, entropy: last }],
    ['entropy-replaced', { seat: 2, entropy: last }],
    ['not-checked', { ...joining, stream: 'another game' }],
  ])('an honest deal gives %s with %j', (entropy, noted) => {
    expect(asLastJoiner(new Script().join(first, last).finish(), noted).entropy).toBe(entropy);
  });

  test('a game that was called off before the entropy arrived dealt nothing', () => {
    const game = new Script().join(first).do({ type: 'call-off', reason: 'cancelled' });
    expect(asLastJoiner(game)).toMatchObject({ valid: true, entropy: 'not-dealt' });
  });
});

describe('a receipt', () => {
  const game = new Script().join(first, last).finish();
  const { head, events } = recordOf(game);

  test('under a key that the record does not know is refused, trusted or not', () => {
    const stranger = new Operator('stranger');
    const receipt = stranger.receiptFor(events[4]);
    for (const trustedKeys of [[], [operator.publicKey, stranger.publicKey]]) {
      expect(
        verifyRecord(recordOf(game), { cryptography: quick, receipt, trustedKeys }),
      ).toMatchObject({ valid: false, problems: [{ code: 'receipt-unknown-key' }] });
    }
  });

  test('under a retired key matches', () => {
    const retired = new Operator('retired');
    const record = { ...recordOf(game), publicKeys: [operator.publicKey, retired.publicKey] };
    const receipt = retired.receiptFor(events[4]);
    expect(verifyRecord(record, { cryptography: quick, receipt }).valid).toBe(true);
  });

  test.each([
    [head, head],
    [{ id: head.stream, seedHash: other, receipt: head }, head],
    [
      { receipt: head, seat: 1, entropy: last },
      { ...head, seat: 1, entropy: last },
    ],
    [
      { ...head, entropy: last.toUpperCase() },
      { ...head, entropy: last },
    ],
  ])('is read as it is saved (%#)', (saved, receipt) => {
    expect(readReceipt(saved)).toEqual({ receipt });
  });

  test.each([
    [{ ...head, seat: 1, entropy: last.slice(1) }, 'entropy'],
    [{ ...head, seat: 1 }, 'entropy'],
    [{ ...head, seat: '1', entropy: last }, 'seat'],
    [{ ...head, entropy: last, before: {} }, 'before.seedHash'],
    [null, 'signature'],
  ])('is not read in part (%#)', (saved, field) => {
    expect(readReceipt(saved).badFields).toContain(field);
  });
});

describe('a setup that spares somebody their part in the deal', () => {
  const players = ['a', BOT_PLAYER_ID];

  test.each<[string, Partial<GameSetup>, string | null]>([
    ['false-bot', { bots: [1] }, null],
    ['false-bot', { bots: [1], rated: false }, null],
    ['false-bot', { players, rated: false }, last],
    ['false-bot', { players, bots: [1, 7], rated: false }, null],
    ['false-bot', { botLevel: 'strong' }, last],
    ['rated-bot', { players, bots: [1] }, null],
    ['seated-twice', { players: ['a', 'a'] }, last],
    ['no-commitment', { seedHash: null }, last],
    ['wrong-actor', {}, null],
    ['wrong-actor', { players, bots: [1], rated: false }, last],
  ])('is refused as %s: %j', (code, setup, entropy) => {
    expect(codesOf(new Script(setup).join(first, entropy).finish())).toEqual([code]);
  });

  test("the bot's own game passes, until it is made rated", () => {
    const origin = { kind: 'tournament', id: 't', round: 1 } as const;
    const game = new Script({ players, bots: [1], rated: false, origin }).join(first, null);
    expect(codesOf(game.finish())).toEqual([]);
    game.do({ type: 'mark-copy', of: 'x' }).do({ type: 'make-rated' }).do({ type: 'unmark-copy' });
    expect(codesOf(game)).toEqual(['rated-bot']);
  });
});

test('the summary follows an award, a voiding and their undoing on appeal', () => {
  const played = () => new Script().join(first, last).finish();
  const standing = { places: [2, 1], awarded: null, voided: null, leavers: [0], rated: true };
  const award = { type: 'award-game', seat: 0 } as const;
  const summaries = [
    played(),
    played().rule(award),
    played().rule(award, { type: 'void-game' }),
    played().rule({ type: 'void-game' }).rule(),
    played().do({ type: 'mark-copy', of: 'x' }),
  ].map((game) => verify(game).game);
  expect(summaries).toMatchObject([
    standing,
    { ...standing, scores: [0, 0], places: [1, 2], awarded: 0 },
    { status: 'void', places: null, awarded: null, voided: 'ruling', rated: false },
    standing,
    { copyOf: 'x', rated: false },
  ]);
});

test("nobody starts a player's clock by opening the game for them", () => {
  const openedBy = (actor: string) =>
    new Script({ openMinutes: 10 }).join(first, last).do({ type: 'open', seat: 1 }, actor).finish();
  expect([codesOf(openedBy('b')), codesOf(openedBy('a'))]).toEqual([[], ['wrong-actor']]);
});
