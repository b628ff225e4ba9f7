import {
  afterRoundOne,
  changed,
  entry,
  event,
  field,
  inRoundOne,
  published,
  refusal,
  ROUND_1,
  ROUND_2,
  RULES,
  score,
  seating,
  table,
} from '../testing/given.js';
import { basisOf } from './drafting.js';

const publish = (more = {}) => ({ type: 'publish', ...ROUND_1, ...more });
const unpublish = { type: 'unpublish', ...ROUND_1 };

function withDraft(past, arranged, { at = ROUND_1, standingsAfter = 0 } = {}) {
  const basis = basisOf(past.state, 1, standingsAfter, past.context);
  const draft = { system: 'swiss', gibsonized: [], standingsAfter, basis, ...arranged };
  return past.and(event('RoundDrafted', { ...at, draft }));
}
const drafted = withDraft(field(4), seating('12 34'));
const PUBLISHED = [{ type: 'RoundPublished' }];

describe('publishing', () => {
  test('gives each table of the draft a game of its own', () => {
    const byes = [{ entrant: 5, reason: 'gibson' }];
    const rest = { byes, resting: [6], gibsonized: [5] };
    const past = withDraft(field(6), { ...seating('21 34'), ...rest });
    const pairing = {
      system: 'swiss',
      tables: [table('new-1', [2, 1]), table('new-2', [3, 4])],
      ...rest,
    };
    expect(past.when(publish())).toEqual([event('RoundPublished', { ...ROUND_1, pairing })]);
  });

  test("a second click publishes nothing, not even the next round's draft", () => {
    const past = withDraft(inRoundOne(), seating('13 24'), { at: ROUND_2 });
    expect(past.when(publish())).toEqual([]);
  });

  test('needs a division, and a draft of that very round', () => {
    expect(drafted.when(publish({ division: 2 }))).toEqual(refusal('unknown-division'));
    expect(field(4).when(publish())).toEqual(refusal('no-draft'));
    expect(drafted.when(publish(ROUND_2))).toEqual(refusal('no-draft'));
  });

  test('a round that was dropped after its draft is not published', () => {
    const rules = { ...RULES, rounds: RULES.rounds.slice(0, 1) };
    const past = withDraft(inRoundOne(), seating('13 24'), { at: ROUND_2 }).and(
      event('RulesChanged', { rules, divisions: 1 }),
    );
    expect(past.when(publish(ROUND_2))).toEqual(refusal('not-next-round'));
  });

  test('only the draft that the director saw is published', () => {
    const seen = publish({ draftVersion: drafted.state.version });
    expect(drafted.when(seen)).toMatchObject(PUBLISHED);
    expect(withDraft(drafted, seating('13 24')).when(seen)).toEqual(refusal('version-conflict'));
  });

  test('a draft with no table is not a round', () => {
    expect(withDraft(field(2), seating('', [], [1, 2])).when(publish())).toEqual(
      refusal('wrong-seating', { reason: 'no-tables' }),
    );
  });
});

describe('a stale draft', () => {
  test.each([
    ['the field', changed(entry(1, { rating: 1000 }))],
    ['the scoring', event('RulesChanged', { rules: { ...RULES, spreadCap: 100 }, divisions: 1 })],
  ])('comes of a change to %s, and is published only on purpose', (_, change) => {
    expect(drafted.and(change).when(publish())).toEqual(refusal('draft-stale'));
    expect(drafted.and(change).when(publish({ acceptStale: true }))).toMatchObject(PUBLISHED);
  });

  test.each([
    [1, refusal('draft-stale')],
    ['latest', refusal('draft-stale')],
    [0, PUBLISHED],
  ])(
    'comes of an amended result only if it was paired from it (standings: %s)',
    (standingsAfter, outcome) => {
      const past = withDraft(afterRoundOne(), seating('14 23'), { at: ROUND_2, standingsAfter });
      expect(past.withResults({ r1t1: score(300, 400) }).when(publish(ROUND_2))).toMatchObject(
        outcome,
      );
    },
  );

  test('does not come of somebody who has only registered', () => {
    const entrants = [entry(5, { status: 'registered' })];
    expect(
      drafted.and(event('EntrantsAdded', { entrants, divisions: 1 })).when(publish()),
    ).toMatchObject(PUBLISHED);
  });

  test('is never published with somebody who has withdrawn', () => {
    const past = afterRoundOne();
    const stale = withDraft(past, seating('14 23'), { at: ROUND_2 }).after({
      type: 'leave',
      entrant: 4,
    });
    expect(stale.when(publish({ ...ROUND_2, acceptStale: true }))).toEqual(
      refusal('wrong-seating', { reason: 'withdrawn-player', entrants: [4] }),
    );
  });
});

describe('taking a round back', () => {
  test('is possible while no game of it counts', () => {
    const past = inRoundOne().withResults({
      r1t1: { kind: 'void' },
      r1t2: { kind: 'lapsed', joined: [true, false] },
    });
    expect(past.when(unpublish)).toEqual([event('RoundUnpublished', ROUND_1)]);
  });

  test.each([score(400, 300), { kind: 'underway' }])(
    'is refused for a game that is $kind',
    (result) => {
      expect(inRoundOne().withResults({ r1t2: result }).when(unpublish)).toEqual(
        refusal('result-exists', { round: 1, tables: [2] }),
      );
    },
  );

  test('is only for the last round that is published', () => {
    expect(drafted.when(unpublish)).toEqual(refusal('unknown-round'));
    expect(inRoundOne().and(published(2, '13 24')).when(unpublish)).toEqual(
      refusal('not-last-round'),
    );
  });

  test("takes the next round's draft with it", () => {
    const past = withDraft(inRoundOne(), seating('13 24'), { at: ROUND_2 });
    expect(past.after(unpublish).state.divisions).toEqual([{ rounds: [], draft: null }]);
  });
});
