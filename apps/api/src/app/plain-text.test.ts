import { readGcg } from '@istaka/formats';
import { nameKey, searchKey } from '@istaka/lexicon';
import Papa from 'papaparse';
import { eventually } from '../testing/client.js';
import { OnlineGame } from '../testing/online-game.js';
import { PASSWORD, useService } from '../testing/service.js';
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
  await admin.post(`/disputes/${disputeId}/ruling`, { decision: 'upheld', reason: TEXT });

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

test('a name reaches a header only as plain letters and digits', async () => {
  for (const [format, ending] of Object.entries({ tsh: 't', tou: 'TOU', csv: 'csv' })) {
    const { headers } = await stranger.call('GET', event.path(`/export?format=${format}`));
    expect(headers.get('content-disposition')).toBe(
      `attachment; filename="hyperlink-x-y-a-2026-03-04.${ending}"`,
    );
  }
  const byClub = `/leaderboard/export?club=${encodeURIComponent(NAMES[2]!)}`;
  for (const path of [byClub, `${game.path}/gcg`]) {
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

describe.each([
  ['no visible letter', '\u3164'],
  ['a direction override', 'Ali\u202enaC'],
])('a name with %s', (_, name) => {
  const settings = { name: 'Kupa', startsOn: '2026-03-04', rounds: rounds(1) };
  const results = (player: string, division = 'A') =>
    `date,division,round,player1,score1,player2,score2\n2026-03-04,${division},1,${player},400,Veli,300`;

  test('is refused wherever it would be stored', async () => {
    const { admin } = service;
    const { path } = await TestTournament.create(admin);
    const query = encodeURIComponent(name);
    const calls: [string, unknown, string?][] = [
      ['/accounts', { username: 'gizli', password: PASSWORD, displayName: name }],
      ['/recorded-games', { players: [{ name }, { name: 'Veli' }] }],
      ['/game-files', `#player1 a ${name}\n#player2 b Veli\n>a: - +0 0`],
      [`/lexicons?name=${query}`, 'ev\nat'],
      ['/rating-lists', { name, asOf: '2020-01-01' }],
      ['/tournaments', { ...settings, name }],
      ['/tournaments', { ...settings, divisions: [name] }],
      [path('/settings'), { ...settings, name }, 'PUT'],
      [path('/entrants'), { entrants: [{ name }] }],
      [path('/entrants'), { entrants: [{ name: 'Veli', club: name }] }],
      [path('/entrants'), { entrants: [{ name: 'Veli', division: name }] }],
      [path('/entrants/file'), `ad\nVeli\n${name}`],
      ['/results/imports', results(name)],
      ['/tournaments/imports', results(name)],
      ['/tournaments/imports', results('Ali', name)],
      [`/tournaments/imports?name=${query}`, results('Ali')],
    ];
    for (const [route, body, method = 'POST'] of calls) {
      const { status, body: problem } = await admin.call(method, route, body);
      expect([route, status, problem.detail]).toEqual([
        route,
        400,
        expect.stringMatching(/Holds (no visible|a direction)/),
      ]);
    }
  });

  test('goes on working where it is stored already', async () => {
    const [old, player] = [await TestTournament.create(service.admin), await service.signUp()];
    await service.sql(
      'UPDATE tournament_labels SET name = $1, divisions = ARRAY[$1] WHERE id = $2',
      [name, old.id],
    );
    await service.sql(
      'UPDATE players SET display_name = $1, search_key = $2, name_key = $3, club = $1 WHERE id = $4',
      [name, searchKey(name), nameKey(name), player.id],
    );
    await old.put('/settings', { ...settings, name, divisions: [name] });
    await old.post('/entrants', { entrants: [{ name, club: name, division: name }] });
    expect(await old.get()).toMatchObject({ name, entrants: [{ name, playerId: player.id }] });
    await service.admin.post('/recorded-games', { players: [{ name }, { name: 'Veli' }] });
  });
});
