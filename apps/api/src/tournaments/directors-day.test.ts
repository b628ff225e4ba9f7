import {
  historyEntrySchema,
  pageOf,
  roundSchema,
  standingsSchema,
  tournamentSchema,
} from '@istaka/contracts';
import { rebuildReadModels } from '../index.js';
import { eventually, type Client } from '../testing/client.js';
import { useService } from '../testing/service.js';
import { TestTournament, rounds } from '../testing/tournament.js';

// One day, so each test goes on from the one before.
const service = useService();
let director: Client, assistant: Client, referee: Client;
let event: TestTournament;
let tables: number[][];

const SHEET = [
  'Ad;Kulüp;Lisans',
  'Ayşe Kaya;Moda;101',
  'Ayşe Kaya;Çankaya;',
  'Işıl Öztürk;Moda;',
  ...Array.from({ length: 22 }, (_, at) => `Katılımcı ${at + 4};;`),
  'ISIL OZTURK;;',
].join('\r\n');

const gameAt = async (round: number, table: number) =>
  (await event.get(`/rounds/${round}`)).tables[table - 1].gameId;

beforeAll(async () => {
  director = await service.signUp('Yönetmen', 'director');
  [assistant, referee] = [await service.signUp('Yardımcı'), await service.signUp('Hakem')];
  event = await TestTournament.create(director, {
    rounds: [...rounds(3), ...rounds(1, 'king-of-the-hill')],
  });
  await event.put('/staff', { assistants: [assistant.id], referees: [referee.id] });
});

test('a sheet of entrants is previewed, entered once, and its doubles are pointed out', async () => {
  expect((await event.post('/entrants/file?preview=true', SHEET)).added).toHaveLength(26);
  expect((await event.get()).entrants).toEqual([]);
  await event.post('/entrants/file', SHEET);
  expect((await event.post('/entrants/file', SHEET)).added).toEqual([]);

  const { entrants, duplicates } = tournamentSchema.parse(await event.get());
  expect(duplicates).toEqual([
    { code: 'same-name', entrant: 2, earlier: 1 },
    { code: 'similar-name', entrant: 26, earlier: 3 },
  ]);
  expect(entrants[0]).toMatchObject({ club: 'Moda', licence: '101' });
  expect((await service.stranger.get(event.path())).entrants[0].licence).toBeNull();
  await director.must('DELETE', event.path('/entrants/26'));
});

test('round 1 seats those who came, explains its bye, and a double click publishes once', async () => {
  await event.mark(
    Array.from({ length: 23 }, (_, at) => at + 1),
    'checked-in',
  );
  await Promise.all([event.post('/rounds/1/draft'), event.post('/rounds/1/draft')]);
  expect((await event.get('/rounds/1/draft')).byes).toEqual([
    { entrant: 23, reason: 'lowest-ranked' },
  ]);
  await Promise.all([event.post('/rounds/1/publication'), event.post('/rounds/1/publication')]);
  expect((await event.get()).divisions[0].rounds).toHaveLength(1);
  tables = await event.seating(1);
  expect(tables).toHaveLength(11);
});

test('a late player sits against the bye, whose win goes at once, and no other table moves', async () => {
  expect((await event.standing(23)).wins).toBe(1);
  await event.post('/rounds/1/late-seat', { entrant: 24 });
  expect((await event.standing(23)).wins).toBe(0);
  expect(await event.seating(1)).toEqual([...tables, [23, 24]]);
});

test('a forfeit is +50 and −50, and no game', async () => {
  const [came, absent] = tables[0]!;
  await event.put('/rounds/1/tables/1/forfeits', { entrants: [absent] });
  expect(await event.standing(came!)).toMatchObject({ wins: 1, spread: 50, played: { games: 0 } });
  expect(await event.standing(absent!)).toMatchObject({ losses: 1, spread: -50 });
});

test('a look-up gives one verdict, and is logged with the lexicon version', async () => {
  const { valid } = await event.post('/look-ups', { words: ['kitap', 'zzz'], table: 4 });
  const { lexicon } = (await event.get()).settings;
  expect(valid).toBe(false);
  expect((await event.get('/look-ups')).items).toMatchObject([
    { words: ['KİTAP', 'ZZZ'], round: 1, table: 4, lexicon },
  ]);
});

test('a slip is checked, and says which tables are missing', async () => {
  const refusal = (table: number[], scores: number[]) =>
    event.refusal('/slips', event.slipOf(table, scores));
  expect(await refusal([tables[1]![0]!, tables[2]![0]!], [412, 388])).toBe('422 wrong-opponent');
  expect(await refusal(tables[1]!, [42, 388])).toBe('422 unlikely-score');
  expect(await refusal(tables[1]!, [4120, 388])).toBe('422 unlikely-score');
  await event.slip(tables[1]!, [42, 388], { confirmed: true });
  await event.slip(tables[2]!, [350, 350]);
  expect((await event.slip(tables[3]!, [-12, 300])).missingTables).toEqual([
    5, 6, 7, 8, 9, 10, 11, 12,
  ]);
});

test('the same slip twice does nothing, and one that differs overwrites nothing', async () => {
  const enter = (scores: number[]) =>
    assistant.post(event.path('/slips'), event.slipOf(tables[4]!, scores));
  const both = await Promise.all([event.slip(tables[4]!, [391, 388]), enter([391, 388])]);
  expect(both.map(({ outcome }) => outcome).sort()).toEqual(['recorded', 'repeat']);
  expect((await enter([388, 391])).outcome).toBe('conflict');
  expect(roundSchema.parse(await event.get('/rounds/1')).tables[4]).toMatchObject({
    seats: [{ score: 391 }, { score: 388 }],
    rivalSlips: [{ by: assistant.id, scores: [{ score: 388 }, { score: 391 }] }],
  });
});

test("two pairs at each other's tables are recorded as they played", async () => {
  const [a, b, c, d] = [...tables[5]!, ...tables[6]!] as [number, number, number, number];
  await event.slip([a, b], [400, 300]);
  const mistaken = await gameAt(1, 6);
  const swap = {
    tables: [
      [a, c],
      [b, d],
    ],
  };
  expect(await event.refusal('/rounds/1/reseating', swap)).toBe('422 result-exists');
  await event.post('/rounds/1/reseating', { ...swap, discardResults: true });
  expect((await director.get(`/games/${mistaken}`)).status).toBe('void');
  expect(await event.slip([c, a], [410, 320])).toMatchObject({ outcome: 'recorded', table: 6 });
});

test('a slow game does not block the next round, and its slip still finds it', async () => {
  expect(await event.refusal('/rounds/2/draft')).toBe('422 results-missing');
  await event.publish(2, { standingsAfter: 0 });
  expect((await event.slip([23, 24], [400, 300])).round).toBe(1);
  await event.playOut(1);
  await event.playOut(2);
});

test('an amendment is previewed, leaves published pairings, and makes the draft stale', async () => {
  await event.mark([5], 'withdrawn');
  await event.post('/rounds/3/draft');
  const [published, gameId] = [await event.seating(2), await gameAt(1, 12)];
  const preview = await director.post(`/games/${gameId}/amendment/preview`, { scores: [300, 400] });
  const move = preview.standings.find(({ entrant }: any) => entrant === 24);
  expect(move.after.wins - move.before.wins).toBe(1);
  expect(preview.ratingsMoved).toBeGreaterThan(1);
  expect((await event.get('/rounds/3/draft')).stale).toBe(false);

  await director.post(`/games/${gameId}/amendment`, {
    scores: [300, 400],
    reason: 'Ters yazılmış',
  });
  expect(await event.standing(24)).toMatchObject(move.after);
  expect(await event.seating(2)).toEqual(published);
  expect(await event.refusal('/rounds/3/publication')).toBe('422 draft-stale');
  const [latest] = (await event.get('/history')).items;
  expect(latest).toMatchObject({
    type: 'result-amended',
    by: director.id,
    reason: 'Ters yazılmış',
    before: { seats: [{ score: 400 }, { score: 300 }] },
    after: { seats: [{ score: 300 }, { score: 400 }] },
  });
});

test('a player who leaves and returns earns nothing for the missed round', async () => {
  expect((await event.publish(3)).flat()).not.toContain(5);
  await event.playOut(3);
  await event.mark([5], 'checked-in');
  expect((await event.publish(4)).flat()).toContain(5);
  expect((await event.standing(5)).card[2]).toMatchObject({ kind: 'missed', wins: 0, spread: 0 });
});

test('finishing waits for every result and dispute, and an appeal then shows who moved', async () => {
  expect(await event.refusal('/finish')).toBe('422 results-missing');
  await event.playOut(4);
  const final = (await event.get('/rounds/4')).tables[0];
  const { id } = await assistant.post(`/games/${final.gameId}/disputes`, {
    kind: 'score',
    reason: 'Sayım',
  });
  expect(await event.refusal('/finish')).toBe('422 dispute-open');
  await referee.post(`/disputes/${id}/ruling`, { decision: 'rejected', reason: 'Doğru' });
  await event.post('/finish');
  expect(await event.refusal('/slips', event.slipOf(tables[4]!, [200, 300]))).toMatch(/^422/);

  const loser = await event.standing(final.seats.find(({ place }: any) => place === 2).entrant);
  const ratingOfLoser = async () => (await director.get(`/players/${loser.playerId}`)).rating;
  const appeal = {
    decision: 'upheld',
    reason: 'Yanlış',
    remedies: [{ type: 'adjust-score', playerId: loser.playerId, points: 500 }],
  };
  const preview = await referee.post(`/disputes/${id}/ruling-preview`, appeal);
  await service.admin.post(`/disputes/${id}/appeal`, appeal);
  const [winner] = standingsSchema.parse(await event.get('/standings')).players;
  expect(winner).toMatchObject({ entrant: loser.entrant, rank: 1, rankAtFinish: loser.rank });
  expect(loser.rank).toBeGreaterThan(1);
  expect(preview.standings[0]).toMatchObject({ entrant: loser.entrant, after: { rank: 1 } });
  const { after } = preview.ratings.find(({ playerId }: any) => playerId === loser.playerId);
  await eventually(async () => expect(await ratingOfLoser()).toBeCloseTo(after));
  expect((await director.get(`/players/${loser.playerId}/tournaments`)).items).toMatchObject([
    { id: event.id, rank: 1 },
  ]);
});

test('the history pages back to the creation, and the log holds no name', async () => {
  const types: string[] = [];
  for (let cursor: string | null = ''; cursor !== null;) {
    const page = pageOf(historyEntrySchema).parse(await event.get(`/history?cursor=${cursor}`));
    types.push(...page.items.map(({ type }) => type));
    cursor = page.next;
  }
  expect([types[0], types[1], types.at(-1)]).toEqual(['result-ruled', 'finished', 'created']);
  const events = await service.events();
  expect(JSON.stringify(events)).not.toMatch(/Kaya|Kupası|Ters/);
  expect(events.filter(({ type }) => type === 'RoundCompleted')).toHaveLength(4);
});

test('a rebuild gives the same rows', async () => {
  const before = await service.sql('SELECT * FROM tournaments');
  await service.sql('DELETE FROM tournaments');
  await rebuildReadModels(service.settings);
  expect(await service.sql('SELECT * FROM tournaments')).toEqual(before);
});
