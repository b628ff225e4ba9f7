import { readGcg } from '@istaka/formats';
import Papa from 'papaparse';
import { eventually } from '../testing/client.js';
import { OnlineGame } from '../testing/online-game.js';
import { useService } from '../testing/service.js';
import { TestTournament, rounds } from '../testing/tournament.js';

const NAMES = [
  `Ali'); DROP TABLE players; --`,
  `Can {"a",NULL} \\ $1 %_`,
  `=HYPERLINK("x";"y"),@a`,
  '+1;-1 #player2 >x: 8H EV',
];
const TEXT = `${NAMES.join('\r\n')}\r\nSet-Cookie: a=b\n<script>alert(1)</script>`;

const service = useService();
const { stranger } = service;
let event: TestTournament, game: OnlineGame, disputeId: string;

beforeAll(async () => {
  const { admin } = service;
  const players = [];
  for (const name of NAMES) players.push(await service.signUp(name));
  game = await OnlineGame.start(players);
  await game.playTurns(2);
  for (const player of players.slice(1)) await game.move(player, { type: 'resign' });
  ({ id: disputeId } = await admin.post(`${game.path}/disputes`, {
    kind: 'conduct',
    reason: TEXT,
  }));
  await admin.post(`/disputes/${disputeId}/answers`, { text: TEXT });
  await admin.post(`/disputes/${disputeId}/ruling`, { decision: 'rejected', reason: TEXT });

  const settings = { name: NAMES[2], venue: TEXT, divisions: [NAMES[2]], rounds: rounds(1) };
  event = await TestTournament.create(admin, settings);
  const entrants = NAMES.map((name) => ({ name, club: name, licence: name }));
  await event.mark((await event.post('/entrants', { entrants })).added, 'checked-in');
  await event.publish(1);
  await event.playOut(1);
  await eventually(async () => expect((await stranger.get('/leaderboard')).items).toHaveLength(4));
});

test('names and texts come back from the database as they went in', async () => {
  const { reason, notes, rulings } = await stranger.get(`/disputes/${disputeId}`);
  expect([reason, notes[0].text, rulings[0].reason]).toEqual([TEXT, TEXT, TEXT]);
  const { name, venue, divisions, entrants } = await event.get();
  expect([name, venue, divisions[0].name]).toEqual([NAMES[2], TEXT, NAMES[2]]);
  expect(entrants.map(({ name, club, licence }: any) => [name, club, licence])).toEqual(
    NAMES.map((each) => [each, each, each]),
  );
});

test.each(['/players?search=', '/accounts?search=', '/leaderboard?search=', '/leaderboard?club='])(
  '%s takes its text for text',
  async (path) => {
    const find = async (text: string) =>
      (await service.admin.get(path + encodeURIComponent(text))).items.map(
        (each: any) => each.displayName,
      );
    for (const name of NAMES) expect(await find(name)).toEqual([name]);
    for (const pattern of ['A%i', 'A_i', `' OR ''='`]) expect(await find(pattern)).toEqual([]);
  },
);

test('no name reaches a header', async () => {
  const exports = ['tsh', 'tou', 'csv'].map((format) => event.path(`/export?format=${format}`));
  const byClub = `/leaderboard/export?club=${encodeURIComponent(NAMES[2]!)}`;
  for (const path of [...exports, byClub, `${game.path}/gcg`]) {
    const { headers } = await stranger.call('GET', path);
    expect(headers.get('content-disposition')).toMatch(
      /^attachment; filename="([\da-f-]{36}|leaderboard)\.\w+"$/,
    );
  }
});

test('a name adds no player or move to a game file', async () => {
  const { game: read, warnings }: any = readGcg(
    Buffer.from(await stranger.get(`${game.path}/gcg`)),
  );
  expect(read.players.map(({ name }: any) => name)).toEqual(NAMES);
  expect(read.entries.slice(0, 2).map(({ seat }: any) => seat)).toEqual([0, 1]);
  expect(warnings).toEqual([]);
});

test.each([',', ';'])(
  'no cell is a formula in a spreadsheet that splits at "%s"',
  async (delimiter) => {
    for (const separator of [',', ';']) {
      for (const path of ['/leaderboard/export?', event.path('/export?format=csv&')]) {
        const csv = await stranger.get(`${path}separator=${separator}`);
        expect(csv).toContain(`'=HYPERLINK`);
        const cells: string[] = Papa.parse(csv, { delimiter }).data.flat();
        expect(
          cells.filter((cell) => /^\s*[=+@-]/.test(cell) && !/^-[\d.,;]+$/.test(cell)),
        ).toEqual([]);
      }
    }
  },
);
