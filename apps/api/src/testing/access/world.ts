import type { Client } from '../client.js';
import { OnlineGame } from '../online-game.js';
import type { TestService } from '../service.js';
import { LOGO } from '../png.js';
import { TestTournament } from '../tournament.js';

/** Everyone who has an account in good standing, with their roles. */
const ROLES = {
  /** Plays in no game and no tournament. */
  outsider: [],
  /** Plays every game against `playingAdmin`, in the tournament too. */
  player: [],
  playingAdmin: ['referee', 'director', 'admin'],
  referee: ['referee'],
  /** Directs the tournament, and names the next two. */
  director: ['director'],
  assistant: [],
  namedReferee: [],
  otherDirector: ['director'],
  admin: ['admin'],
};
export type Member = keyof typeof ROLES;
export type Person = Member | 'stranger' | 'suspended';
export const MEMBERS = Object.keys(ROLES) as Member[];

export const PHOTO = Buffer.from('ffd8ff00', 'hex');
export const RESULTS = 'date,round,player1,score1,player2,score2\n2020-01-01,1,Bir,400,İki,300\n';

/** People of every kind, and a real thing for each kind of path to name. */
export async function createWorld(service: TestService) {
  const people = { stranger: service.stranger } as Record<Person, Client>;
  for (const name of MEMBERS) people[name] = await service.signUp(name, ...ROLES[name]);
  people.suspended = await service.signUp('suspended', ...ROLES.playingAdmin);
  const { outsider, player, playingAdmin, referee, director, admin } = people;
  await admin.must('PUT', `/accounts/${people.suspended.id}/suspension`, { suspended: true });

  const ratingList = await admin.post('/rating-lists', { name: 'Liste', asOf: '2020-01-01' });

  const pair = [player, playingAdmin];
  const ids = pair.map(({ id }) => id);
  const seats = ids.map((playerId) => ({ playerId }));
  const live = await OnlineGame.start(pair);
  const ended = await OnlineGame.start(pair);
  await ended.move(player, { type: 'resign' });

  const staff = { assistants: [people.assistant.id], referees: [people.namedReferee.id] };
  const entrants = pair.map(({ id }, at) => ({ name: `Oyuncu ${at}`, player: id }));
  const [event, underway] = [
    await TestTournament.create(director),
    await TestTournament.create(director),
  ];
  for (const each of [event, underway]) {
    await each.put('/staff', staff);
    await each.mark((await each.post('/entrants', { entrants })).added, 'checked-in');
    await each.publish(1);
  }
  await underway.put('/rounds/1/tables/1/broadcast', {});
  const [{ code }] = (await underway.get('/rounds/1/slip-codes')).codes;
  const slip = await event.slip([1, 2], [400, 300]);

  const unpaired = await TestTournament.of(director, 1);

  const disputeOn = async (gameId: string) => {
    const { id } = await player.post(`/games/${gameId}/disputes`, {
      kind: 'score',
      reason: 'Sayım',
    });
    const { notes } = await player.post(`/disputes/${id}/photos`, PHOTO);
    return { id, hash: notes[0].photo.split('/').at(-1) };
  };
  const strangers = [{ name: 'Eski Kayıt' }, { name: 'Başka Kayıt' }];
  const past = await referee.post('/results', { players: strangers, scores: [400, 300] });
  const record = past.seats[0].playerId;
  const atTable = { id: event.id, division: 1, round: 1, table: 1, number: 1 };

  /** The values of a path's parameters. What a call may use up is a function, and is made anew. */
  const things = {
    liveGame: { id: live.id },
    endedGame: { id: ended.id, turn: 1 },
    waitingGame: await player.post('/games', { players: ids }),
    sheet: await referee.post('/recorded-games', { players: seats }),
    clubResult: await referee.post('/results', { players: seats, scores: [400, 300] }),
    slip: { id: slip.gameId },
    dispute: await disputeOn(live.id),
    slipDispute: await disputeOn(slip.gameId),
    spareDispute: await disputeOn(ended.id),
    tournament: atTable,
    liveTable: { ...atTable, id: underway.id, code },
    async draft() {
      await event.post('/rounds/2/draft', { system: 'king-of-the-hill' });
      return { ...atTable, round: 2 };
    },
    season: () => director.post('/seasons', { name: 'Sezon' }),
    logo: async () => ({ hash: (await admin.must('PUT', '/site/logo', LOGO)).logo }),
    ratingList,
    record: { id: record },
    account: { id: player.id },
    twoPlayers: { id: record, other: player.id },
    entrant: { id: (await unpaired.get()).entrants[0].playerId },
    spareAccount: { id: (await service.signUp()).id },
    spareRecord: { id: past.seats[1].playerId },
    async claim() {
      await outsider.post(`/players/${record}/claims`, {});
      return (await outsider.get('/claims')).items[0];
    },
    import: () => admin.post('/results/imports?preview=true', RESULTS),
    invitation: await player.post('/invitations', { seats: 4 }),
    offer: () => player.post('/offers', { clock: { minutes: 10 }, minRating: 9000 }),
    lexicon: (await admin.get('/lexicons')).items[0],
    tile: { path: '0/000.p/1' },
    ownSession: async (caller: Client) => (await caller.get('/sessions')).items[0],
  };

  const usernames = new Map<Member, string>();
  for (const name of MEMBERS) {
    usernames.set(name, (await people[name].get('/sessions/current')).account.username);
  }
  async function logInAgain() {
    for (const [name, username] of usernames) {
      Object.assign(people[name], { token: (await service.logIn(username)).token });
    }
  }
  return { people, things, ids, staff, logInAgain };
}

export type World = Awaited<ReturnType<typeof createWorld>>;
