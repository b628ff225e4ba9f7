import { OnlineGame } from '../testing/online-game.js';
import { useService } from '../testing/service.js';
import { TestTournament } from '../testing/tournament.js';

const service = useService({ worker: false });
const cursorOf = (position: unknown) => Buffer.from(JSON.stringify(position)).toString('base64url');

test('no list or lookup fails on what its query holds', async () => {
  const game = await OnlineGame.start(await service.players(2));
  const event = await TestTournament.of(service.admin, 2);
  const ids = { games: game.id, tournaments: event.id, players: game.players[0]!.id };
  const cursors = [
    ['0000-01-01T00:00:00.000Z', game.id],
    ['0000-01-01', game.id],
    Number.MAX_SAFE_INTEGER,
    [Number.MAX_SAFE_INTEGER, game.id],
  ].map(cursorOf);
  const failures: string[] = [];
  let asked = 0;
  for (const [route, { get }] of Object.entries<any>(
    (await service.admin.get('/openapi.json')).paths,
  )) {
    const path = route
      .replace('/api/v1', '')
      .replace(/^\/(\w+)\/\{id\}/, (_, kind) => `/${kind}/${ids[kind] ?? game.id}`)
      .replace(/\{\w+\}/g, '1');
    for (const { name } of get?.parameters?.filter((each: any) => each.in === 'query') ?? []) {
      for (const value of name === 'cursor' ? cursors : ['%00', '0000-01-01', '9007199254740991']) {
        const { status } = await service.admin.call('GET', `${path}?${name}=${value}`);
        if (status >= 500) failures.push(`${route}?${name}=${value}`);
        asked++;
      }
    }
  }
  expect(failures).toEqual([]);
  expect(asked).toBeGreaterThan(100);
});

test('no command fails on a NUL or a huge number in any field', async () => {
  const { admin } = service;
  const players = await service.players(2);
  const seats = players.map(({ id }) => id);
  const game = await OnlineGame.start(players);
  const dispute = await admin.post(`${game.path}/disputes`, { kind: 'score', reason: 'Sayım' });
  const event = await TestTournament.of(admin, 2);
  await event.publish(1);
  const named = [{ name: 'Bir' }, { name: 'İki' }];
  const sheet = await admin.post('/recorded-games', { players: named });
  const remedies = [{ type: 'adjust-score', playerId: seats[0], points: 5 }];
  const entrant = { name: 'Üç', club: 'Moda', licence: '7', rating: 1500, division: 'A' };
  const requests: [string, object][] = [
    ['/accounts', { username: 'yeni', password: 'a long password', displayName: 'Yeni' }],
    ['/sessions', { username: 'yeni', password: 'a long password' }],
    [
      '/games',
      { players: seats, rules: { starter: 'draw', clock: 5, joinMinutes: 5, disputeHours: 1 } },
    ],
    [`${game.path}/disputes`, { kind: 'word', word: 'EV', turn: 1, reason: 'Var' }],
    [`/disputes/${dispute.id}/ruling-preview`, { decision: 'upheld', remedies }],
    [`/games/${sheet.id}/result`, { expectedVersion: 1, declared: [1, 2], playedOn: '2020-01-01' }],
    ['/results', { players: named, scores: [400, 300], playedOn: '2020-01-01', confirmed: true }],
    [
      '/tournaments',
      {
        name: 'K',
        venue: 'V',
        startsOn: '2020-01-01',
        rounds: [{ system: 'swiss' }],
        divisions: ['A'],
      },
    ],
    [event.path('/entrants'), { entrants: [entrant] }],
    [event.path('/slips'), { ...event.slipOf([1, 2], [400, 300]), round: 1, confirmed: true }],
    [event.path('/look-ups'), { words: ['EV'], division: 1, table: 1 }],
  ];
  const failures: string[] = [];
  for (const [path, body] of requests) {
    for (const spoilt of spoilings(body)) {
      const { status } = await admin.call('POST', path, spoilt);
      if (status >= 500) failures.push(`${path} ${JSON.stringify(spoilt)}`);
    }
  }
  expect(failures).toEqual([]);
});

/** The value once for each of its texts and numbers, with that one spoilt. */
function spoilings(value: any): unknown[] {
  if (typeof value === 'string') return [`${value}\0`];
  if (typeof value === 'number') return [Number.MAX_SAFE_INTEGER];
  return Object.entries(value).flatMap(([key, inner]) =>
    spoilings(inner).map((spoilt) =>
      Array.isArray(value) ? value.with(Number(key), spoilt) : { ...value, [key]: spoilt },
    ),
  );
}
