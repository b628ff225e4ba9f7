import { TestEvent } from '../events.js';
import { eventually } from '../game-page.js';
import { playOn, startGame, TestPlayer } from '../players.js';
import type { Examples } from './routes.js';

/** As long as a name may be, and as wide, with nowhere to break a line. */
export const longName = (start: string, length = 80): string => start.padEnd(length, 'W');

/** Would leave an attribute, a title or a script, if a page took it for markup. */
export const MARKUP = longName('"></title></script><b id="markup">Ay&amp;şe {n}</b>');

const tournamentAt = (path: string): Examples => ({
  '/tournaments/[id]': path,
  '/admin/tournaments/[id]': `/admin${path}`,
});

const listNamed = async (admin: TestPlayer, name: string, asOf: string) =>
  `/rating-lists/${(await admin.post('/rating-lists', { name, asOf })).id}`;

async function uploadHistory(url: string, admin: TestPlayer, row: string, query = '') {
  const response = await fetch(`${url}/api/v1/results/imports${query}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${admin.token}`, 'content-type': 'text/csv' },
    body: `date,round,player1,score1,player2,score2\n${row}`,
  });
  return response.json();
}

/** For each page that has a subject, one to which nothing has happened yet. */
export async function emptyScene(url: string, admin: TestPlayer): Promise<Examples> {
  const { path } = await TestEvent.create(admin, 'Boş Turnuva', 3);
  const unpaired = await TestEvent.create(admin, 'Başlamamış Turnuva', 3);
  await unpaired.checkIn([{ name: 'Tek Kişi' }]);
  const players = await Promise.all(
    ['Ada Su', 'Nil Su'].map((name) => TestPlayer.signUp(url, name)),
  );
  const game = await startGame(players);
  const dispute = await players[0].post(`/games/${game}/disputes`, {
    kind: 'score',
    reason: 'Geç.',
  });
  const sheet = await admin.post('/recorded-games', {
    players: players.map(({ id }) => ({ playerId: id })),
  });
  const invitation = await admin.post('/invitations', { seats: 2 });
  const preview = await uploadHistory(url, admin, '2019-01-01,1,Bir,400,İki,300', '?preview=true');
  await eventually(async () =>
    expect((await admin.get(`/results/imports/${preview.id}`)).stage).toBe('previewed'),
  );
  return {
    ...tournamentAt(path),
    '/tournaments/[id]/entrants/[number]': `${unpaired.path}/entrants/1`,
    '/players/[id]': `/players/${admin.id}`,
    '/games/[id]': `/games/${game}`,
    '/games/[id]/sheet': `/games/${sheet.id}/sheet`,
    '/disputes/[id]': `/disputes/${dispute.id}`,
    '/invitations/[id]': `/invitations/${invitation.id}`,
    '/admin/imports/[id]': `/admin/imports/${preview.id}`,
    '/rating-lists/[id]': await listNamed(admin, 'Boş Liste', '2000-01-01'),
    '/seasons/[id]': `/seasons/${(await admin.post('/seasons', { name: 'Boş Sezon' })).id}`,
  };
}

/** Something for each page to show, with markup or the longest text wherever people write. */
export async function fullScene(url: string, admin: TestPlayer): Promise<Examples> {
  const players = await Promise.all(
    [MARKUP, longName('Çağrı')].map((name) => TestPlayer.signUp(url, name)),
  );
  const [player, rival] = players;
  const game = await startGame(players);
  await playOn(game, players, ({ turns }) => turns === 4);
  await rival.move(game, { type: 'resign' });
  await playOn(game, players);
  const dispute = await rival.post(`/games/${game}/disputes`, {
    kind: 'score',
    turn: 1,
    reason: MARKUP,
  });

  const event = await TestEvent.create(admin, MARKUP, 2, {
    venue: longName(MARKUP, 200),
    divisions: [longName('A'), longName('B')],
  });
  await event.checkIn([
    { name: MARKUP, player: player.id, club: MARKUP },
    { name: longName('Işıl'), club: longName('Moda') },
    { name: 'Ece Er' },
  ]);
  await event.enterSlips(await event.publish(1));
  await admin.send('PUT', `${event.path}/prize-plan`, {
    categories: [{ name: MARKUP }],
    teamSize: 2,
    prizes: [
      { kind: 'place', title: MARKUP, award: MARKUP },
      { kind: 'team' },
      { kind: 'high-game' },
    ],
  });
  const events = [{ tournamentId: event.path.split('/').at(-1) }];
  const season = await admin.post('/seasons', { name: MARKUP, events });
  await TestEvent.create(admin, longName('Kupa'), 1);
  const [{ playerId: unclaimed }] = (await admin.get('/players?search=ece')).items;
  await player.post(`/players/${unclaimed}/claims`, { note: MARKUP });

  const row = `2020-01-01,1,"${MARKUP.replaceAll('"', '""')}",400,Ece Er,300`;
  const upload = await uploadHistory(url, admin, row);
  const sheet = await admin.post('/recorded-games', {
    players: players.map(({ id }) => ({ playerId: id })),
  });
  const invitation = await player.post('/invitations', { seats: 3 });
  await admin.post(`/invitations/${invitation.id}/acceptance`);
  await rival.post('/games', { players: [rival.id, admin.id] });
  await eventually(async () =>
    expect(await admin.get(`/results/imports/${upload.id}`)).toMatchObject({
      stage: 'done',
      ratingsPending: false,
    }),
  );
  return {
    ...tournamentAt(event.path),
    '/tournaments/[id]/entrants/[number]': `${event.path}/entrants/1`,
    '/players/[id]': `/players/${player.id}`,
    '/games/[id]': `/games/${game}`,
    '/games/[id]/sheet': `/games/${sheet.id}/sheet`,
    '/disputes/[id]': `/disputes/${dispute.id}`,
    '/invitations/[id]': `/invitations/${invitation.id}`,
    '/admin/imports/[id]': `/admin/imports/${upload.id}`,
    '/rating-lists/[id]': await listNamed(admin, MARKUP, '2020-01-01'),
    '/seasons/[id]': `/seasons/${season.id}`,
    '/search': `/search?q=${encodeURIComponent(MARKUP)}`,
    '/reset': '/reset?token=unused',
    '/setup': '/setup?token=unused',
  };
}
