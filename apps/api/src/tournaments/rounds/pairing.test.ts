import { expectHonest } from '../../testing/audit.js';
import type { Client } from '../../testing/client.js';
import { useService } from '../../testing/service.js';
import { TestTournament, rounds } from '../../testing/tournament.js';

const service = useService({ worker: false });
let director: Client;

beforeAll(async () => {
  director = await service.signUp('Yönetmen', 'director');
});

const refusalOf = (event: TestTournament, method: string, rest: string, body?: unknown) =>
  director.refusal(method, event.path(rest), body);
const byesOf = ({ byes }: any) => byes.map(({ entrant }: any) => entrant);
const pairs = (...entrants: number[]) =>
  entrants.flatMap((entrant, at) => (at % 2 === 0 ? [[entrant, entrants[at + 1]!]] : []));

test('a draft is edited by hand, must seat everyone once, and can be discarded', async () => {
  const event = await TestTournament.of(director, 4);
  await event.post('/rounds/1/draft');
  const { version: draftVersion } = await event.get('/rounds/1/draft');
  for (const tables of [pairs(1, 2), pairs(1, 2, 2, 3), pairs(1, 2, 3, 9)]) {
    expect(await refusalOf(event, 'PUT', '/rounds/1/draft', { tables })).toBe('422 wrong-seating');
  }
  await event.put('/rounds/1/draft', { tables: pairs(4, 1, 3, 2) });
  expect((await event.get('/rounds/1/draft')).tables).toEqual(pairs(4, 1, 3, 2));
  expect(await event.refusal('/rounds/1/publication', { draftVersion })).toBe(
    '409 version-conflict',
  );
  await director.must('DELETE', event.path('/rounds/1/draft'));
  expect(await refusalOf(event, 'GET', '/rounds/1/draft')).toBe('404 not-found');
  expect(await event.refusal('/rounds/1/publication')).toBe('422 no-draft');
});

test('a draft that seats someone who has since been removed is shown, and not published', async () => {
  const event = await TestTournament.of(director, 4);
  await event.post('/rounds/1/draft');
  await director.must('DELETE', event.path('/entrants/4'));
  expect((await event.get('/rounds/1/draft')).stale).toBe(true);
  expect(await event.refusal('/rounds/1/publication', { acceptStale: true })).toBe(
    '422 wrong-seating',
  );
});

test('seven players have exactly one bye after it is moved by hand and paired again', async () => {
  const event = await TestTournament.of(director, 7);
  await event.post('/rounds/1/draft');
  await event.put('/rounds/1/draft', { tables: pairs(1, 2, 7, 4, 5, 6), byes: [3] });
  for (const [wish, bye] of [
    [{}, 7],
    [{ pinned: { byes: [3] } }, 3],
  ] as const) {
    await event.post('/rounds/1/draft', wish);
    const draft = await event.get('/rounds/1/draft');
    expect(byesOf(draft)).toEqual([bye]);
    expect([...draft.tables.flat(), bye].sort()).toEqual([1, 2, 3, 4, 5, 6, 7]);
  }
  await event.post('/rounds/1/publication');
  const { players } = await event.get('/standings');
  expect(players.filter(({ wins }: any) => wins > 0)).toMatchObject([{ entrant: 3 }]);
});

test('only the last round is taken back, with its bye, and only while it has no result', async () => {
  const event = await TestTournament.of(director, 3);
  await event.publish(1);
  await event.playOut(1);
  const before = await event.get('/standings');
  await event.publish(2);
  expect(await refusalOf(event, 'DELETE', '/rounds/1/publication')).toBe('422 not-last-round');
  await director.must('DELETE', event.path('/rounds/2/publication'));
  expect(await event.get('/standings')).toEqual(before);
  expect(await refusalOf(event, 'DELETE', '/rounds/1/publication')).toBe('422 result-exists');
});

test('taking back an online round voids its games, and pairing again makes others', async () => {
  const event = await TestTournament.of(director, 2, { mode: 'online' });
  const publishGame = async () => {
    await event.publish(1);
    return `/games/${(await event.get('/rounds/1')).tables[0].gameId}`;
  };
  const first = await publishGame();
  await director.must('DELETE', event.path('/rounds/1/publication'));
  const second = await publishGame();
  expect((await director.get(first)).status).toBe('void');
  expect((await director.get(second)).status).toBe('waiting');
});

test('a manual round seats nobody by itself, and warns of a rematch', async () => {
  const event = await TestTournament.of(director, 4, { rounds: rounds(2, 'manual') });
  await event.post('/rounds/1/draft');
  expect(await event.get('/rounds/1/draft')).toMatchObject({ tables: [], resting: [1, 2, 3, 4] });
  expect(await event.refusal('/rounds/1/publication')).toBe('422 wrong-seating');
  expect(await event.publish(1, { pinned: { tables: pairs(2, 1) } })).toEqual(pairs(2, 1));
  await event.put('/rounds/2/draft', { tables: pairs(1, 2, 3, 4) });
  expect((await event.get('/rounds/2/draft')).warnings).toMatchObject([{ code: 'rematch' }]);
  await event.post('/rounds/2/publication');
  expect(await event.seating(2)).toEqual(pairs(1, 2, 3, 4));
});

test('in a double round robin of four, each starts once against each', async () => {
  const event = await TestTournament.of(director, 4, { rounds: rounds(7, 'double-round-robin') });
  const games: string[] = [];
  for (let round = 1; round <= 6; round++) games.push(...(await event.publish(round)).map(String));
  expect(new Set(games).size).toBe(12);
  expect(await event.refusal('/rounds/7/draft')).toBe('422 round-robin-complete');
});

test.each([
  [500, [1]],
  [600, []],
])('a lead of one win and 550 at a Gibson threshold of %i flags %j', async (threshold, flagged) => {
  const event = await TestTournament.of(director, 4, {
    rounds: [...rounds(2, 'manual'), ...rounds(1, 'king-of-the-hill')],
    gibson: { threshold, prizes: 1 },
  });
  for (const [at, tables] of [pairs(1, 2, 3, 4), pairs(1, 3, 2, 4)].entries()) {
    await event.publish(at + 1, { pinned: { tables } });
    await event.slip(tables[0]!, [500, 300]);
    await event.slip(tables[1]!, [350, 300]);
  }
  await event.post('/rounds/3/draft');
  expect((await event.get('/rounds/3/draft')).gibsonized).toEqual(flagged);
});

test('divisions are paired and ranked apart, and all must be complete to finish', async () => {
  const event = await TestTournament.of(director, 4, { divisions: ['A', 'B'], rounds: rounds(1) });
  await event.post('/entrants/changes', { entrants: [3, 4], division: 2 });
  expect((await event.publish(1)).flat().sort()).toEqual([1, 2]);
  await event.post('/divisions/2/rounds/1/draft');
  await event.post('/divisions/2/rounds/1/publication');
  await event.playOut(1);
  expect(await event.refusal('/slips', event.slipOf([1, 3], [400, 300]))).toBe(
    '422 wrong-opponent',
  );
  expect(await event.refusal('/finish')).toBe('422 results-missing');
  expect(await event.slip([4, 3], [400, 300])).toMatchObject({ division: 2, outcome: 'recorded' });
  await event.post('/finish');
  expect((await event.get('/divisions/2/standings')).players).toMatchObject([
    { entrant: 4, rank: 1, rankAtFinish: 1 },
    { entrant: 3, rank: 2, rankAtFinish: 2 },
  ]);
});

test('two entrants merged into one person are not paired, and a table they had takes its slip', async () => {
  const event = await TestTournament.of(director, 4);
  const [table] = await event.publish(1, { pinned: { tables: pairs(1, 2, 3, 4) } });
  const [remains, leaves] = (await event.get()).entrants;
  await service.admin.post(`/players/${leaves.playerId}/merge`, { into: remains.playerId });
  expect((await event.get()).duplicates).toMatchObject([{ code: 'same-player', entrant: 2 }]);
  expect((await event.slip(table!, [400, 300])).outcome).toBe('recorded');
  await event.playOut(1);

  const { body } = await director.call('POST', event.path('/rounds/2/draft'));
  expect(body).toMatchObject({ code: 'entered-twice', entrants: [1, 2] });
  await event.mark([2], 'withdrawn');
  expect((await event.publish(2)).flat()).not.toContain(2);
});

test('a prize race explains its tables and gives the chances, until the terms change', async () => {
  const plan = [...rounds(3), ...rounds(1, 'prize-race')];
  const event = await TestTournament.of(director, 8, { rounds: plan });
  for (const round of [1, 2, 3]) {
    await event.publish(round);
    await event.playOut(round);
  }
  await event.post('/rounds/4/draft');
  const { tables, race, stale } = await event.get('/rounds/4/draft');
  const order = (await event.get('/standings')).players.map(({ entrant }: any) => entrant);
  expect([stale, race.prizes, race.roundsLeft]).toEqual([false, 3, 1]);
  expect(race.chances.map(({ entrant }: any) => entrant)).toEqual(order);
  expect(race.reasons[0]).toMatchObject({
    table: 1,
    entrants: order.slice(0, 2),
    code: 'last-round',
  });

  const [first, second, third, fourth] = tables;
  const edited = [second, [first[0], fourth[0]], third, [first[1], fourth[1]]];
  await event.put('/rounds/4/draft', { tables: edited });
  const { reasons } = (await event.get('/rounds/4/draft')).race;
  expect(reasons[0]).toEqual({ ...race.reasons[1], table: 1 });
  expect(reasons.filter(({ table }: any) => table % 2 === 0)).toEqual([]);

  const settings = { name: 'Kış Kupası', startsOn: '2026-03-04', rounds: plan };
  await event.put('/settings', { ...settings, gibson: { threshold: 500, prizes: 1 } });
  expect(await event.refusal('/rounds/4/publication')).toBe('422 draft-stale');
  await event.put('/settings', { ...settings, tableSize: 4 });
  expect(await event.refusal('/rounds/4/draft')).toBe('422 prize-race-needs-pairs');
  await event.put('/settings', { ...settings, gibson: null });
  expect(await event.publish(4)).toEqual(tables);
});

test('clubmates are kept apart however the club is typed, and named where they cannot be', async () => {
  const event = await TestTournament.of(director, 4, {
    rounds: [{ system: 'swiss', avoidClubmates: true }, ...rounds(1)],
  });
  const join = (club: string, ...entrants: number[]) =>
    event.post('/entrants/changes', { entrants, club });
  const draft = () => event.get('/rounds/1/draft');
  await event.post('/rounds/1/draft');
  const [[one, other], [third]] = (await draft()).tables;
  await join('Işık Lisesi', one);
  expect((await draft()).stale).toBe(false);
  await join('IŞIK  LİSESİ', other);
  expect(await draft()).toMatchObject({
    stale: true,
    clubmates: [{ table: 1, entrants: [one, other] }],
  });
  expect(await event.refusal('/rounds/1/publication')).toBe('422 draft-stale');

  await event.post('/rounds/1/draft');
  await join('ışıklisesi', one);
  expect(await draft()).toMatchObject({ stale: false, clubmates: [] });
  await join('Işık Lisesi', third);
  await event.post('/rounds/1/draft');
  expect((await draft()).clubmates).toHaveLength(1);
  await event.post('/rounds/1/publication');
  await event.playOut(1);

  await event.post('/rounds/2/draft');
  await join('Van', one, other);
  expect(await event.get('/rounds/2/draft')).toMatchObject({ stale: false, clubmates: [] });
});

describe('a playoff', () => {
  const playoff = { players: 2, bestOf: 3 };
  const SETTINGS = { name: 'Final', startsOn: '2026-03-04', rounds: rounds(1), playoff };
  const ranks = async (event: TestTournament, query = '') =>
    (await event.get(`/standings${query}`)).players.map(({ entrant }: any) => entrant);

  /** 1 and 2 have qualified, in that order. */
  async function qualified() {
    const event = await TestTournament.of(director, 4, SETTINGS);
    await event.publish(1, { pinned: { tables: pairs(1, 4, 2, 3) } });
    await event.playOut(1);
    return event;
  }

  test('is paired by the routes of any round, and its winner is the champion', async () => {
    const event = await qualified();
    expect((await event.get()).settings.playoff).toEqual(playoff);
    expect(await event.publish(2)).toEqual([[1, 2]]);
    await event.slip([1, 2], [500, 300]);
    expect(await event.refusal('/finish')).toBe('422 playoff-undecided');
    await event.post('/rounds/3/draft');
    expect(await event.get('/rounds/3/draft')).toMatchObject({
      ...{ tables: [[2, 1]], byes: [], resting: [3, 4], warnings: [], stale: false },
      playoff: { seeds: [1, 2], matches: [{ name: 'final', entrants: [2, 1] }] },
    });
    await event.post('/rounds/3/publication');
    await event.slip([1, 2], [400, 401]);
    await event.publish(4);
    await event.slip([1, 2], [400, 401], { round: 4 });
    expect(await event.refusal('/rounds/5/draft')).toBe('422 playoff-complete');
    await event.post('/finish');

    const standings = await event.get('/standings');
    expect(standings.players[0]).toMatchObject({ entrant: 2, rank: 1, rankAtFinish: 1 });
    expect(standings).toMatchObject({
      missingResults: 0,
      playoff: {
        champion: 2,
        complete: true,
        matches: [{ sides: [{ points: 1 }, { points: 2 }] }],
      },
    });
    expect((await event.get()).divisions[0].playoff).toEqual(standings.playoff);
    expect(await ranks(event, '?afterRound=2')).toEqual([1, 2, 3, 4]);
    expect((await event.get('/standings?afterRound=1')).playoff).toBeNull();
    const own = await director.get(`/players/${standings.players[0].playerId}/tournaments`);
    expect(own.items).toMatchObject([{ rank: 1 }]);
  });

  test('puts an amendment that changes who qualified before the director', async () => {
    const event = await qualified();
    await event.publish(2);
    await event.playOut(2);
    const game = `/games/${(await event.get('/rounds/1')).tables[1].gameId}`;
    const amendment = { scores: [400, 405], reason: 'Ters' };
    const questions = [{ about: 'seeds', paired: [1, 2], due: [1, 3] }];
    const preview = await director.post(`${game}/amendment/preview`, amendment);
    expect(preview.playoffQuestions).toEqual(questions);
    await director.post(`${game}/amendment`, amendment);
    expect((await event.get()).divisions[0].playoff).toMatchObject({ seeds: [1, 2], questions });

    await event.post('/divisions/1/playoff/review', { decision: 'redraw', questions });
    expect(await event.publish(3)).toEqual([[1, 3]]);
    expect((await event.get('/rounds/2')).playoff.matches[0].annulled).toBe(true);
    expect((await event.get('/history')).items[1]).toMatchObject({ type: 'playoff-redrawn' });
  });

  test('stays when the settings leave it out, and goes when they say null', async () => {
    const event = await qualified();
    await event.put('/settings', { ...SETTINGS, playoff: undefined });
    expect((await event.get()).settings.playoff).toEqual(playoff);
    for (const wrong of [{ players: 3 }, { bestOf: 0 }]) {
      const settings = { ...SETTINGS, playoff: { ...playoff, ...wrong } };
      expect(await refusalOf(event, 'PUT', '/settings', settings)).toBe('400 malformed');
    }
    await event.put('/settings', { ...SETTINGS, playoff: null });
    expect(await event.refusal('/rounds/2/draft')).toBe('422 not-next-round');
  });

  test('is each division’s own, and online its games are created as any are', async () => {
    const settings = { ...SETTINGS, mode: 'online', divisions: ['A', 'B'] };
    const event = await TestTournament.of(director, 4, settings);
    await event.post('/entrants/changes', { entrants: [3, 4], division: 2 });
    const forfeit = (round: string, entrant: number) =>
      event.put(`${round}/tables/1/forfeits`, { entrants: [entrant], discardResults: true });
    for (const [division, loser] of pairs(1, 2, 2, 3)) {
      for (const number of [1, 2, 3]) {
        expect(await event.refusal('/finish')).toMatch(/not-started|playoff-undecided/);
        const round = `/divisions/${division}/rounds/${number}`;
        await event.post(`${round}/draft`);
        await event.post(`${round}/publication`);
        const { gameId } = (await event.get(round)).tables[0];
        expect((await director.get(`/games/${gameId}`)).status).toBe('waiting');
        await forfeit(round, loser!);
      }
    }
    await event.post('/finish');
    expect((await event.get()).divisions.map(({ playoff }: any) => playoff.champion)).toEqual([
      1, 4,
    ]);
  });
});

test('all these standings and final ranks follow from the public log', async () => {
  await service.startWorker();
  expect((await expectHonest(service, { sample: 0 })).found!.tournaments).toBeGreaterThan(0);
});
