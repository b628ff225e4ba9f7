// The part of the frozen data that stands above single games. Each scene gives the paths that show it.
import { eventually, type Client } from '../client.js';
import { OnlineGame } from '../online-game.js';
import { LOGO } from '../png.js';
import type { TestService } from '../service.js';
import { TestTournament, rounds } from '../tournament.js';

/** A playoff, a disqualification, prizes, and a season that counts it. */
async function championship(director: Client) {
  const event = await TestTournament.of(director, 4, {
    name: 'Deneme Finali',
    startsOn: '2026-03-11',
    rounds: rounds(1),
    playoff: { players: 2, bestOf: 1 },
  });
  for (const round of [1, 2]) {
    await event.publish(round);
    await event.playOut(round);
  }
  await event.put('/prize-plan', {
    categories: [{ name: 'Gençler', entrants: [2, 3] }],
    prizes: [{ kind: 'place', award: '500 TL' }, { kind: 'place', category: 'Gençler' }],
  });
  await event.post('/finish');
  await event.post('/entrants/4/disqualification', { games: 'forfeit', reason: 'Deneme' });
  const events = [{ tournamentId: event.id }];
  const season = await director.post('/seasons', { name: 'Deneme Sezonu', events });
  const pages = ['', '/standings', '/rounds/2', '/history', '/prize-plan', '/prizes'];
  return [...pages.map(event.path), `/seasons/${season.id}`];
}

/** A masked person with an initial rating, an erased one, a second policy and titles. */
async function register({ admin }: TestService) {
  const [masked, erased] = [{ name: 'Deneme Gizli' }, { name: 'Deneme Silinen' }];
  const result = { players: [masked, erased], scores: [402, 398], playedOn: '2026-03-12' };
  const [one, other] = (await admin.post('/results', result)).seats.map(
    ({ playerId }: any) => `/players/${playerId}`,
  );
  await admin.must('PUT', `${one}/details`, { club: 'Deneme Kulübü', city: 'Van' });
  await admin.must('PUT', `${one}/mask`, { wantsMask: true });
  await admin.must('PUT', `${one}/initial-rating`, { rating: 1700, reason: 'Eski liste' });
  await admin.post(`${other}/erasure`);
  const figures = { initial: 1400, provisionalK: 32, establishedK: 16, provisionalGames: 30 };
  await admin.post('/rating-policies', { from: '2026-03-10', ...figures });
  const titles = [{ name: 'Usta', rating: 1600, minimumGames: 1, pool: null }];
  await admin.must('PUT', '/titles', { titles });
  return [`${one}/ratings`, `${one}/rating-changes`, other, '/rating-policies', '/titles'];
}

/** A guest's game from the lobby, and an accusation about it that has its ruling. */
async function guestsGame(service: TestService, host: Client, referee: Client) {
  const guest = await service.guest();
  const offer = await host.post('/offers', { clock: { minutes: 10 }, rated: false });
  const { gameId } = await guest.post(`/offers/${offer.id}/acceptance`);
  const game = new OnlineGame(gameId, [host, guest]);
  for (const player of game.players) await game.join(player);
  for (const player of game.players) await player.post(`${game.path}/opening`);
  await game.move(guest, { type: 'resign' });
  await game.settled();
  const { id } = await host.post(`${game.path}/disputes`, { kind: 'conduct', reason: 'Deneme' });
  await referee.post(`/disputes/${id}/ruling`, { decision: 'rejected', reason: 'Kanıt yok' });
  return [game.path, `${game.path}/events`, `/disputes/${id}`];
}

async function officialList(service: TestService) {
  const undone = 'SELECT FROM stale_ratings UNION ALL SELECT FROM unchecked_games';
  await eventually(async () => expect(await service.sql(undone)).toEqual([]));
  const rules = { asOf: '2026-03-31', minimumGames: 1 };
  const { id } = await service.admin.post('/rating-lists', { name: 'Deneme Listesi', ...rules });
  return [`/rating-lists/${id}`, `/rating-lists/${id}/entries`];
}

export async function aboveTheGame(service: TestService, [host]: Client[], referee: Client) {
  await service.admin.must('PUT', '/site', { name: 'Deneme Kulübü', text: 'Her salı' });
  await service.admin.must('PUT', '/site/logo', LOGO);
  return [
    '/site',
    ...(await championship(service.admin)),
    ...(await register(service)),
    ...(await guestsGame(service, host!, referee)),
    ...(await officialList(service)),
  ];
}
