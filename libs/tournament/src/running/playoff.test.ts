import { pairRound } from '../pairing/pair-round.js';
import { bracketOf } from '../playoff/bracket.js';
import type { PlayoffRules } from '../playoff/playoff.js';
import { seededRandom } from '../seeded-random.js';
import { asOfRound, standingsOf } from '../standings/standings.js';
import { RULES, field, published, refusal, score, type Given } from '../testing/given.js';
import type { TournamentCommand } from './decide.js';
import { draftFrom, pairingTask, type PairingWish } from './drafting.js';
import { divisionAfterRound } from './earlier-rounds.js';
import type { TournamentRules } from './events.js';
import { bracketIn, numberedQuestions, tiedAtCut } from './playoff-review.js';
import { isDraftStale } from './publishing.js';
import { divisionOf, scoringRulesOf, standingsIn, type GameResult } from './results.js';

const ONE_ROUND = RULES.rounds.slice(0, 1);
const roundsOf = (past: Given) => past.state.divisions[0]!.rounds;
const next = (past: Given) => ({ division: 1, round: roundsOf(past).length + 1 });
const last = (past: Given) => ({ division: 1, round: roundsOf(past).length });
const tables = (past: Given) =>
  roundsOf(past)
    .at(-1)!
    .tables.map(({ entrants }) => entrants.join(''))
    .join(' ');
const order = (past: Given) =>
  standingsIn(past.state, 1, past.results)
    .map(({ player }) => player)
    .join('');
const bracket = (past: Given) => bracketIn(past.state, 1, past.results)!;
const verdict = (past: Given, match = 'final') =>
  bracket(past).matches.find(({ name }) => name === match)!.verdict;
const questions = (past: Given) => numberedQuestions(past.state, 1, past.results);
const mark = (past: Given, status: 'withdrawn' | 'checked-in', ...entrants: number[]) =>
  past.after({ type: 'change-entrants', entrants, status });
const review = (decision: 'keep' | 'redraw', more = {}): TournamentCommand => {
  return { type: 'review-playoff', division: 1, decision, ...more };
};
const FINISH = { type: 'finish', openDisputes: 0 } as const;

/** After its one planned round, the entrants stand in the order of their numbers. */
function qualified(count: number, playoff: PlayoffRules, more: Partial<TournamentRules> = {}) {
  const pairs = Array.from({ length: count / 2 }, (_, at) => `${at + 1}${count - at}`);
  return field(count, { rounds: ONE_ROUND, playoff, ...more })
    .and(published(1, pairs.join(' ')))
    .withResults(
      Object.fromEntries(pairs.map((_, at) => [`r1t${at + 1}`, score(400 - 10 * at, 300)])),
    );
}

function draft(past: Given, wish: Partial<PairingWish> = {}) {
  const task = pairingTask(past.state, { ...next(past), ...wish }, past.context);
  return 'ok' in task ? task : draftFrom(task, pairRound(task.division, task.request));
}

function drafted(past: Given, wish: Partial<PairingWish> = {}) {
  const made = draft(past, wish);
  if ('ok' in made) throw new Error(made.code);
  return past.after({ type: 'keep-draft', ...next(past), draft: made });
}

/** Publishes the next round. Its games are named as `published` names them. */
function paired(past: Given, wish: Partial<PairingWish> = {}) {
  const [ready, at] = [drafted(past, wish), next(past)];
  const [event] = ready.when({ type: 'publish', ...at }) as any[];
  const { pairing } = event.data;
  const named = pairing.tables.map((table: object, index: number) => {
    return { ...table, gameId: `r${at.round}t${index + 1}` };
  });
  return ready.and({ ...event, data: { ...at, pairing: { ...pairing, tables: named } } });
}

/** In the last round, these entrants win by `margin`. Any other table is drawn. */
function won(past: Given, winners: number[], margin = 20) {
  const results = roundsOf(past)
    .at(-1)!
    .tables.map(({ gameId, entrants }): [string, GameResult] => [
      gameId,
      score(...entrants.map((entrant) => (winners.includes(entrant) ? 300 + margin : 300))),
    ]);
  return past.withResults(Object.fromEntries(results));
}

const play = (past: Given, ...rounds: number[][]) =>
  rounds.reduce((sofar, winners) => won(paired(sofar), winners), past);
const finalOf = (bestOf: number, more = {}) => qualified(4, { players: 2, bestOf, ...more });

describe('a match', () => {
  test('is started by the better seed and then in turns, and the others earn nothing', () => {
    const games = [[], [[1]], [[1], [2]]].map((rounds) => paired(play(finalOf(3), ...rounds)));
    expect(games.map(tables)).toEqual(['12', '21', '12']);
    expect(roundsOf(games[2]!).at(-1)).toMatchObject({ byes: [], resting: [3, 4] });
    const [, , third] = standingsIn(games[2]!.state, 1, games[2]!.results);
    expect(third).toMatchObject({ player: '3', wins: 0, losses: 1, spread: -90 });
  });

  test('plays no more games once it is decided, and then the tournament can be finished', () => {
    expect(finalOf(3).when(FINISH)).toEqual(refusal('playoff-undecided'));
    expect(play(finalOf(3), [2]).when(FINISH)).toEqual(refusal('playoff-undecided'));
    const over = play(finalOf(3), [2], [2]);
    expect(draft(over)).toEqual(refusal('playoff-complete'));
    expect(over.after(FINISH).state.finalRanks!.join(' ')).toBe('2,1 1,2 3,3 4,4');
  });

  test('that is cut short counts for whoever leads it', () => {
    const cut = play(finalOf(3), [2]).after({ ...FINISH, withoutPlayoff: true });
    expect([order(cut), bracket(cut).champion]).toEqual(['2134', null]);
  });

  test('keeps its players from other tables and from a bye, also once it is published', () => {
    const out = paired(finalOf(3));
    const reseat = (seated: number[][], byes: number[] = []): TournamentCommand => {
      return { type: 'reseat', ...last(out), tables: seated, byes, resting: [] };
    };
    expect(out.when(reseat([[1, 3]], [2]))).toEqual(
      refusal('wrong-seating', { reason: 'in-playoff', entrants: [1, 2] }),
    );
    expect(
      tables(
        out.after(
          reseat([
            [2, 1],
            [3, 4],
          ]),
        ),
      ),
    ).toBe('21 34');
  });

  test('is conceded in an earlier round only by who had withdrawn by then', () => {
    const semis = paired(
      mark(play(qualified(4, { players: 4, bestOf: 3 }), [4, 2]), 'withdrawn', 4),
    );
    const { state, results } = mark(paired(won(semis, [3])), 'withdrawn', 2);
    const winnersAfter = (round: number) =>
      bracketOf(divisionAfterRound(state, 1, round, results), scoringRulesOf(state.rules))!
        .matches.map(({ verdict }) => verdict?.winner ?? '-')
        .join('');
    expect([2, 3, 4].map(winnersAfter)).toEqual(['---', '1--', '13-']);
  });

  test('waits for its last game', () => {
    expect(draft(paired(finalOf(3)))).toEqual(
      refusal('results-missing', { round: 2, tables: [1] }),
    );
    const early = field(4, finalOf(3).state.rules).and(published(1, '14 23'));
    expect(draft(early)).toMatchObject({ code: 'results-missing', round: 1 });
  });

  test.each<[string, number, PlayoffRules['whenLevel'], number[][], string | undefined]>([
    ['a win and a draw leave it open', 3, undefined, [[2], []], undefined],
    ['a win and two draws take it', 3, undefined, [[2], [], []], '2 games'],
    ['level in points and spread, the seed takes it', 3, undefined, [[2], [1], []], '1 seed'],
    ['one drawn game goes to the seed', 1, undefined, [[]], '1 seed'],
    ['by seed, half the points are enough', 2, 'seed', [[1]], '1 seed'],
    ['by seed, they are not enough for the other', 2, 'seed', [[2]], undefined],
    ['an extra game that is drawn leaves it open', 1, 'extra-game', [[], []], undefined],
    ['an extra game that is won takes it', 2, 'extra-game', [[1], [2], [2]], '2 games'],
  ])('%s', (_, bestOf, whenLevel, games, expected) => {
    const found = verdict(play(finalOf(bestOf, { whenLevel }), ...games));
    expect(found ? `${found.winner} ${found.decidedBy}` : undefined).toBe(expected);
  });

  test('that ends level goes to its spread, under the cap', () => {
    const level = (spreadCap: number | null) => {
      const start = qualified(4, { players: 2, bestOf: 2 }, { spreadCap });
      return verdict(won(paired(won(paired(start), [1], 150)), [2], 200));
    };
    expect(level(null)).toEqual({ winner: '2', decidedBy: 'spread' });
    expect(level(150)).toEqual({ winner: '1', decidedBy: 'seed' });
  });

  test('counts a forfeit as a lost game, whatever it is worth in the standings', () => {
    const start = qualified(4, { players: 2, bestOf: 1 }, { forfeitWin: { wins: 0, spread: 0 } });
    const forfeit = { type: 'set-forfeits', division: 1, round: 2, table: 1 } as const;
    expect(bracket(paired(start).after({ ...forfeit, entrants: [1] })).champion).toBe('2');
  });

  test('plays a void game again, with the same starter', () => {
    const voided = play(finalOf(3), [1], [1]).withResults({ r3t1: { kind: 'void' } });
    expect([verdict(voided), tables(paired(voided))]).toEqual([null, '21']);
  });

  test('ignores a game that an amendment has made needless', () => {
    const amended = play(finalOf(3), [1], [2], [2]).withResults({ r3t1: score(300, 320) });
    expect(bracket(amended).matches[0]).toMatchObject({ games: { length: 2 } });
    expect(order(amended)).toBe('1234');
  });

  test('queries a slip with the scores of its last game, unless the slip names its round', () => {
    const second = paired(play(finalOf(3), [1]));
    const scores = [320, 300].map((score, at) => ({ entrant: at + 1, score }));
    expect(second.when({ type: 'enter-slip', scores })).toEqual(refusal('same-as-earlier'));
    expect(second.when({ type: 'enter-slip', scores, round: 3 })).toMatchObject([
      { type: 'SlipAccepted', data: { round: 3 } },
    ]);
  });
});

describe('a bracket', () => {
  test('of eight keeps the best seeds apart, and ranks by how far each came', () => {
    const quarters = paired(qualified(8, { players: 8, bestOf: 1, thirdPlace: true }));
    const semis = paired(won(quarters, [8, 4, 2, 6]));
    const finals = paired(won(semis, [8, 2]));
    expect([quarters, semis, finals].map(tables)).toEqual(['18 45 27 36', '48 26', '28 46']);
    const over = won(finals, [8, 6]);
    expect(order(over)).toBe('82641357');
    const [division, rules] = [divisionOf(over.state, 1, over.results), over.state.rules];
    const after = (round: number) =>
      standingsOf(asOfRound(division, round), scoringRulesOf(rules)).map(({ player }) => player);
    expect([after(1).join(''), after(2).join('')]).toEqual(['12345678', '24681357']);
  });

  test('holds the final until both semi-finals are over', () => {
    const third = paired(play(qualified(4, { players: 4, bestOf: 3 }), [4, 2], [4, 3]));
    expect(tables(third)).toBe('23');
    expect(order(play(won(third, [3]), [4], [4]))).toBe('4312');
  });

  test('is not over before third place is', () => {
    const start = qualified(4, { players: 4, bestOf: 3, thirdPlace: true });
    const nearly = play(start, [1, 2], [1, 2], [1, 3], [1, 4]);
    expect([bracket(nearly).champion, tables(paired(nearly))]).toEqual(['1', '34']);
    expect(nearly.when(FINISH)).toEqual(refusal('playoff-undecided'));
  });

  test('is the largest that a small division can fill, or none', () => {
    const six = qualified(6, { players: 8, bestOf: 1 });
    expect(tables(paired(six))).toBe('14 23');
    const alone = mark(six, 'withdrawn', 2, 3, 4, 5, 6);
    expect(draft(alone)).toEqual(refusal('too-few-players'));
    expect(alone.after(FINISH).state.finalRanks).toEqual([[1, 1]]);
  });

  test('is played at tables of two, while the others play on at theirs', () => {
    const rules = { players: 2, bestOf: 3, othersPlayOn: true } as const;
    expect(tables(paired(qualified(6, rules, { tableSize: 4 })))).toMatch(/^12 [3-6]{4}$/);
  });

  test('always ends, with the champion first and one rank for each of its players', () => {
    const random = seededRandom(13);
    for (let trial = 0; trial < 40; trial++) {
      const players = ([2, 4, 8] as const)[trial % 3]!;
      const bestOf = 1 + (trial % 4);
      let past = qualified(8, { players, bestOf, thirdPlace: true, othersPlayOn: trial % 2 === 0 });
      while (!('ok' in draft(past))) {
        const winners = [1, 2, 3, 4, 5, 6, 7, 8].filter(() => random() < 0.5);
        past = won(paired(past), winners, 1 + Math.floor(random() * 99));
      }
      const { matches, champion, complete } = bracket(past);
      const top = standingsIn(past.state, 1, past.results).slice(0, players);
      expect([complete, top[0]!.player, questions(past)]).toEqual([true, champion, []]);
      expect(top.map(({ rank }) => rank)).toEqual(top.map((_, at) => at + 1));
      expect(Math.max(...matches.map(({ games }) => games.length))).toBeLessThanOrEqual(bestOf);
    }
  });
});

describe('the others', () => {
  const start = qualified(6, { players: 2, bestOf: 3 });

  test('play on when asked, and never pass a finalist', () => {
    const round = (past: Given) => won(paired(past, { othersPlayOn: true }), [2, 3], 200);
    const over = round(round(start));
    expect(tables(over)).toMatch(/^21 [3-6]{2} [3-6]{2}$/);
    const [, runnerUp, third] = standingsIn(over.state, 1, over.results);
    expect([runnerUp, third]).toMatchObject([
      { player: '1', rank: 2, wins: 1, decidedBy: 'playoff' },
      { player: '3', rank: 3, wins: 3 },
    ]);
  });

  test('hold up no match with a slow game', () => {
    const slow = paired(start, { othersPlayOn: true }).withResults({ r2t1: score(400, 300) });
    expect(tables(paired(slow))).toBe('21');
  });

  test('are not moved by the playoff wins of their opponents', () => {
    const level = qualified(4, { players: 2, bestOf: 3 }, { tieBreaks: ['opponents-wins'] });
    const over = play(level, [1], [1]);
    expect(standingsIn(over.state, 1, over.results).map(({ rank }) => rank)).toEqual([1, 2, 3, 3]);
  });

  test('can be seated by hand, but not with a player of a match', () => {
    const edit = (...seated: number[][]) =>
      start.when({ type: 'edit-draft', ...next(start), tables: seated, byes: [], resting: [5, 6] });
    expect(edit([3, 4], [2, 1])).toMatchObject([
      { data: { draft: { playoff: { seeds: [1, 2] } } } },
    ]);
    expect(edit([1, 3], [2, 4])).toEqual(
      refusal('wrong-seating', { reason: 'in-playoff', entrants: [1, 2] }),
    );
    expect(tables(paired(start, { pinned: { tables: [[5, 6]] } }))).toBe('12 56');
  });
});

describe('who qualifies', () => {
  test('at a tie goes by seeding, is pointed out, and may be named by hand', () => {
    const tied = qualified(6, { players: 2, bestOf: 1 }, { tieBreaks: [] });
    const ready = drafted(tied);
    expect([tables(paired(tied)), tiedAtCut(ready.state, 1, ready.results)]).toEqual([
      '12',
      [1, 2, 3],
    ]);
    const chosen = paired(tied, { seeds: [3, 1] });
    expect([tables(chosen), questions(chosen)]).toEqual(['31', []]);
    for (const seeds of [[1], [1, 1], [1, 9], [1, 2, 3, 4]]) {
      expect(draft(tied, { seeds })).toEqual(refusal('wrong-seeds'));
    }
  });

  test('leaves out whoever has withdrawn, also if they come back', () => {
    const without = paired(mark(finalOf(1), 'withdrawn', 1));
    expect([tables(without), questions(mark(without, 'checked-in', 1))]).toEqual(['23', []]);
  });

  test('a player who withdraws later concedes, and keeps the place that they had reached', () => {
    const start = qualified(4, { players: 4, bestOf: 3 });
    const left = mark(play(start, [1, 2]), 'withdrawn', 1);
    expect(verdict(left, 'semi-final-1')).toEqual({ winner: '4', decidedBy: 'walkover' });
    const over = mark(play(left, [2], [2], [2]), 'withdrawn', 2);
    expect([order(over), questions(over)]).toEqual(['2413', []]);
    expect(standingsIn(over.state, 1, over.results).map(({ rank }) => rank)).toEqual([1, 2, 3, 4]);
  });

  test('a reserve can take a place', () => {
    const left = mark(play(finalOf(3), [1]), 'withdrawn', 2);
    expect(tables(paired(left.after(review('redraw', { seeds: [1, 3] }))))).toBe('13');
  });
});

describe('a changed result', () => {
  const AMENDED = { r1t2: score(300, 390) };
  const ruled = play(finalOf(3), [2]).withResults(AMENDED);

  test('makes the draft of the playoff stale', () => {
    const ready = drafted(finalOf(3));
    const changed = ready.withResults(AMENDED);
    expect([ready, changed].map(({ state, context }) => isDraftStale(state, 1, context))).toEqual([
      false,
      true,
    ]);
  });

  test('that changes who qualified is put to the director, and pairs nobody anew', () => {
    expect(questions(ruled)).toEqual([{ about: 'seeds', paired: [1, 2], due: [1, 3] }]);
    expect([tables(paired(ruled)), order(ruled)]).toEqual(['21', '2134']);
  });

  test('is asked about once, if the director keeps the bracket', () => {
    const kept = drafted(ruled).after(review('keep'));
    expect(questions(kept.after({ type: 'publish', ...next(kept) }))).toEqual([]);
    expect(kept.when(review('keep'))).toEqual([]);
    expect(questions(kept.withResults({ r1t1: score(300, 400) }))).toHaveLength(1);
  });

  test('annuls the match if the director redraws, and its games then move nobody', () => {
    const redrawn = play(ruled.after(review('redraw')), [3]);
    expect([tables(redrawn), questions(redrawn), order(redrawn)]).toEqual(['13', [], '3124']);
    expect(bracket(redrawn).matches[0]!.games).toHaveLength(1);
  });

  test('is not decided unseen', () => {
    const seen = [{ about: 'seeds', paired: [1, 2], due: [1, 4] }];
    expect(ruled.when(review('redraw', { questions: seen }))).toEqual(refusal('version-conflict'));
    expect(finalOf(3).when(review('keep'))).toEqual(refusal('playoff-not-started'));
  });

  test('in a semi-final leaves the final as it was paired, until the director redraws', () => {
    const start = qualified(4, { players: 4, bestOf: 1, thirdPlace: true });
    const turned = play(start, [1, 2], [1, 3]).withResults({ r2t1: score(300, 320) });
    expect(questions(turned)).toEqual([
      { about: 'final', paired: [1, 2], due: [4, 2] },
      { about: 'third-place', paired: [3, 4], due: [1, 3] },
    ]);
    expect([order(turned), verdict(turned, 'semi-final-1')!.decidedBy]).toEqual([
      '1234',
      'pairing',
    ]);
    expect(tables(paired(turned.after(review('redraw'))))).toBe('24 13');
  });

  test('leaves a match that keeps its players alone', () => {
    const semis = play(qualified(6, { players: 4, bestOf: 3 }), [1, 2]);

    const swapped = semis.after(review('redraw', { seeds: [1, 2, 3, 5] }));
    expect(tables(paired(swapped))).toBe('15 32');
  });

  test('is drawn afresh once the first round is taken back', () => {
    const out = paired(finalOf(3)).withResults(AMENDED);
    expect(tables(paired(out.after({ type: 'unpublish', ...last(out) })))).toBe('13');
  });
});

test('a redraw that takes a finalist’s seed annuls the final too, so the playoff can go on', () => {
  const inFinal = play(qualified(6, { players: 4, bestOf: 1 }), [4, 2], [4]);
  const redrawn = inFinal.after(review('redraw', { seeds: [1, 2, 3, 5] }));
  const final = paired(play(redrawn, [5]));
  expect([tables(paired(redrawn)), tables(final)]).toEqual(['15', '25']);
  expect(bracket(won(final, [5])).champion).toBe('5');
});

describe('the settings', () => {
  const configure = (past: Given, change: Partial<TournamentRules>): TournamentCommand => {
    const rules = { ...past.state.rules, ...change };
    return { type: 'configure', rules, divisions: 1, ratings: new Map() };
  };
  const semisOver = play(qualified(4, { players: 4, bestOf: 1 }), [1, 2]);

  test.each<[string, Partial<TournamentRules>]>([
    ['no playoff', { playoff: undefined }],
    ['another size', { playoff: { players: 2, bestOf: 1 } }],
    ['a length that opens a decided match', { playoff: { players: 4, bestOf: 3 } }],
    ['another planned round', { rounds: RULES.rounds.slice(0, 2) }],
  ])('of a playoff under way refuse %s', (_, change) => {
    expect(semisOver.when(configure(semisOver, change))).toEqual(
      refusal('setting-locked', { reason: 'playoff' }),
    );
  });

  test('refuse a length that opens a match whose winner has gone on', () => {
    const inFinal = paired(semisOver);
    expect(inFinal.when(configure(inFinal, { playoff: { players: 4, bestOf: 3 } }))).toEqual(
      refusal('setting-locked', { reason: 'playoff' }),
    );
  });

  test('may add third place, or shorten an open match', () => {
    const playoff = { players: 4, bestOf: 1, thirdPlace: true } as const;
    expect(tables(paired(semisOver.after(configure(semisOver, { playoff }))))).toBe('12 34');
    const long = play(finalOf(5), [2], [2]);
    const short = long.after(configure(long, { playoff: { players: 2, bestOf: 3 } }));
    expect(bracket(short).champion).toBe('2');
  });

  test('that move a drafted round out of the playoff make it unfit to publish', () => {
    const ready = drafted(finalOf(3));
    const longer = ready.after(configure(ready, { rounds: RULES.rounds }));
    expect(longer.when({ type: 'publish', ...next(longer), acceptStale: true })).toEqual(
      refusal('draft-stale'),
    );
  });
});

describe('a disqualified player', () => {
  const out = (past: Given, entrant: number, games: 'stand' | 'forfeit' = 'stand') =>
    past.after({ type: 'disqualify', entrant, terms: { games, rated: true }, reasonHash: null });
  const back = (past: Given, entrant: number) =>
    past.after({ type: 'disqualify', entrant, terms: null, reasonHash: null });

  test('takes no place in it, and stands below the withdrawn', () => {
    const past = mark(out(qualified(6, { players: 2, bestOf: 1 }), 1), 'withdrawn', 6);
    expect([tables(paired(past)), order(past)]).toEqual(['23', '234561']);
  });

  test('loses a final that they had won, until that is undone', () => {
    const done = won(paired(qualified(4, { players: 2, bestOf: 1 })), [1]).after(FINISH);
    const past = out(done, 1);
    expect([bracket(past).champion, order(past)]).toEqual(['2', '2341']);
    expect(standingsIn(past.state, 1, past.results).map(({ rank }) => rank)).toEqual([
      1,
      2,
      3,
      null,
    ]);
    expect(questions(past)).toEqual([{ about: 'seeds', paired: [1, 2], due: [2, 3] }]);
    expect(bracket(out(past, 2)).champion).toBeNull();
    expect([order(back(past, 1)), questions(back(past, 1))]).toEqual(['1234', []]);
  });

  test('gives way in the final to whom they beat, also where nobody could take their seed', () => {
    const past = out(won(paired(qualified(4, { players: 4, bestOf: 1 })), [1, 2]), 1);
    expect([questions(past), tables(paired(past))]).toEqual([[], '24']);
  });

  test('forfeits a table of three to the others, whose own game stands', () => {
    const played = field(3, { tableSize: 3 })
      .and(published(1, '123'))
      .withResults({ r1t1: { kind: 'played', scores: [400, 300, 350], places: [1, 2, 3] } });
    const { state, results } = out(played, 1, 'forfeit');
    expect(standingsIn(state, 1, results).map(({ card }) => card[0])).toMatchObject([
      { kind: 'game', place: 1, wins: 1, score: 300 },
      { kind: 'game', place: 2, wins: 0, score: 350 },
      { kind: 'forfeit-loss' },
    ]);
  });
});
