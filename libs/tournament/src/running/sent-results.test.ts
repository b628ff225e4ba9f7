import {
  ROUND_1,
  event,
  field,
  inRoundOne,
  published,
  refusal,
  score,
  seating,
  type Given,
} from '../testing/given.js';
import { standingsIn } from './results.js';
import { disagreements } from './sent-results.js';

const TABLE_1 = { ...ROUND_1, table: 1, gameId: 'r1t1' };
const sending = (entrant: number, scores: number[], more = {}) =>
  ({ type: 'send-result', ...TABLE_1, entrant, scores, ...more }) as const;
const typesOf = (decision: any) => decision.map(({ type }: any) => type);
const forDesk = ({ state, results }: Given) => disagreements(state, results);

describe('a result from the phones', () => {
  const sent = inRoundOne().after(sending(1, [400, 300]));

  test('counts once the opponent sends the same, and never by being sent twice', () => {
    expect(sent.when(sending(1, [400, 300]))).toEqual([]);
    expect(typesOf(sent.when(sending(1, [410, 300])))).toEqual(['ResultSent']);
    expect(typesOf(sent.when(sending(2, [400, 300])))).toEqual(['ResultSent', 'SlipAccepted']);
    expect(sent.and(event('RoundCompleted', ROUND_1)).state.sentResults).toEqual([]);
  });

  test('needs everyone at a table of three', () => {
    const scores = [300, 280, 250];
    const two = field(3)
      .and(published(1, '123'))
      .after(sending(1, scores))
      .after(sending(3, scores));
    expect(two.state.sentResults).toHaveLength(2);
    expect(typesOf(two.when(sending(2, scores)))).toContain('SlipAccepted');
  });

  test('is not confirmed by scores that its sender has since changed', () => {
    const mended = sent.after(sending(1, [300, 400]));
    expect(typesOf(mended.when(sending(2, [400, 300])))).toEqual(['ResultSent']);
  });

  test('is before the desk for as long as the players differ and there is no result', () => {
    const differing = sent.after(sending(2, [300, 400]));
    expect(forDesk(sent)).toEqual([]);
    expect(forDesk(differing)).toEqual([{ ...ROUND_1, table: 1 }]);
    expect(forDesk(differing.after(sending(1, [300, 400])))).toEqual([]);
    expect(forDesk(differing.withResults({ r1t1: score(400, 300) }))).toEqual([]);
    expect(forDesk(differing.after({ type: 'reseat', ...ROUND_1, ...seating('13 24') }))).toEqual(
      [],
    );
  });

  test('is queried once if a score is unlikely', () => {
    expect(inRoundOne().when(sending(1, [40, 300]))).toEqual(
      refusal('unlikely-score', { entrants: [1] }),
    );
    const insisted = inRoundOne().after(sending(1, [40, 300], { confirmed: true }));
    expect(typesOf(insisted.when(sending(2, [40, 300])))).toContain('SlipAccepted');
  });

  test('overwrites no result, and is refused for another table or game', () => {
    const played = inRoundOne().withResults({ r1t1: score(400, 300) });
    expect(played.when(sending(1, [400, 300]))).toEqual([]);
    expect(played.when(sending(1, [300, 400]))).toEqual(refusal('result-exists'));
    expect(sent.when(sending(3, [400, 300]))).toEqual(refusal('slip-code-closed'));
    expect(sent.when(sending(2, [400, 300], { gameId: 'old' }))).toEqual(
      refusal('slip-code-closed'),
    );
    expect(sent.when(sending(2, [400, 300, 200]))).toMatchObject({ code: 'wrong-opponent' });
  });

  test('can be changed only a few times, but always agreed to', () => {
    const tired = [401, 402, 403, 404].reduce(
      (past, own) => past.after(sending(1, [own, 300])),
      sent,
    );
    expect(tired.when(sending(1, [405, 300]))).toEqual(refusal('too-many-sendings'));
    const answered = tired.after(sending(2, [390, 300]));
    expect(typesOf(answered.when(sending(1, [390, 300])))).toContain('SlipAccepted');
  });
});

describe('the spread of a game that the higher score lost', () => {
  const spreads = (rules: object, tables: string, scores: number[], places: number[]) => {
    const { state, results } = field(scores.length, rules)
      .and(published(1, tables))
      .withResults({ r1t1: { kind: 'played', scores, places } });
    return standingsIn(state, 1, results).map(({ player, spread }) => `${player}: ${spread}`);
  };
  const noGain = { lostGameSpread: 'no-gain' };

  test('follows the scores without the setting, and is nil with it', () => {
    expect(spreads({}, '12', [300, 200], [2, 1])).toEqual(['2: -100', '1: 100']);
    expect(spreads(noGain, '12', [300, 200], [2, 1])).toEqual(['2: 0', '1: 0']);
    expect(spreads(noGain, '12', [200, 300], [2, 1])).toEqual(['2: 100', '1: -100']);
  });

  test('leaves the other pairs of a larger table as they are', () => {
    expect(spreads(noGain, '123', [250, 300, 200], [3, 1, 2])).toEqual([
      '2: 75',
      '3: -50',
      '1: -25',
    ]);
  });
});
