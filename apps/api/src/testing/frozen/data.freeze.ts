import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '../../index.js';
import { eventually, type Client } from '../client.js';
import { OnlineGame, settled } from '../online-game.js';
import { PASSWORD, TestService } from '../service.js';
import { TestTournament, rounds } from '../tournament.js';
import { aboveTheGame } from './above-the-game.js';
import { filesOf, linesOf, refuseToOverwrite, thisVersion } from './files.js';

// Short words alone keep the backup small, and every restore then meets a newer default list.
jest.mock('@istaka/default-lexicon', () => {
  const { words } = jest.requireActual('@istaka/default-lexicon').loadDefaultLexicon();
  const short = jest
    .requireActual('@istaka/lexicon')
    .createLexicon(words.filter((word: string) => word.length <= 3));
  return { loadDefaultLexicon: () => short };
});

const PHOTO =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg==';
const GCG =
  '#player1 a Deneme Işık\n#player2 b Deneme Çağrı\n>a: ADET 8H ADET +14 14\n>b: EV - +0 0\n';
const HISTORY = `date,round,player1,score1,player2,score2
2019-05-04,1,Deneme Eski,412,Deneme Rakip,388
2019-05-04,2,Deneme Rakip,401,Deneme Öteki,401
`;

const service = new TestService();

/** A whole game, with a dispute that goes to appeal and one that is still open. */
async function disputedGame(players: Client[], referee: Client) {
  const [first, second] = players as [Client, Client];
  const game = await OnlineGame.start(players);
  await game.playOut();
  const filing = { kind: 'word', word: 'ISTAKA', turn: 1, reason: 'Sözlükte "var".\nBakın.' };
  const dispute = `/disputes/${(await first.post(`${game.path}/disputes`, filing)).id}`;
  const { notes } = await first.post(`${dispute}/photos`, Buffer.from(PHOTO, 'base64'));
  await second.post(`${dispute}/answers`, { text: 'Görmedim' });
  const upheld = (points: number) => ({
    decision: 'upheld',
    reason: 'Kelime geçerli',
    remedies: [
      { type: 'add-word', word: 'ISTAKA' },
      { type: 'adjust-score', playerId: first.id, points },
    ],
  });
  await referee.post(`${dispute}/ruling`, upheld(30));
  await second.post(`${dispute}/appeal-request`, { text: 'Çok fazla' });
  await service.admin.post(`${dispute}/appeal`, upheld(10));
  await second.post(`${game.path}/disputes`, { kind: 'conduct', reason: 'Karar bekliyor' });
  return { id: game.id, photo: notes[0].photo.replace('/api/v1', '') };
}

/** Two rounds for five, with byes, a forfeit, an amendment and a ruling. */
async function finishedTournament(director: Client, referee: Client) {
  const event = await TestTournament.of(director, 5, { name: 'Deneme Kupası', rounds: rounds(2) });
  await event.publish(1);
  await event.playOut(1);
  const [{ gameId }] = (await event.get('/rounds/1')).tables;
  await director.post(`/games/${gameId}/amendment`, {
    scores: [390, 410],
    reason: 'Ters yazılmış',
  });
  const { id } = await director.post(`/games/${gameId}/disputes`, {
    kind: 'score',
    reason: 'Sayım',
  });
  await referee.post(`/disputes/${id}/ruling`, { decision: 'rejected', reason: 'Sayım doğru' });
  const [table] = await event.publish(2);
  await event.put('/rounds/2/tables/1/forfeits', { entrants: [table![1]] });
  await event.playOut(2);
  await event.post('/finish');
  const pages = ['', '/standings', '/rounds/1', '/rounds/2', '/history', '/export?format=tsh'];
  return { gameId, paths: pages.map(event.path) };
}

async function importAndMerge(into: Client) {
  const { admin } = service;
  const { id } = await admin.post('/results/imports', HISTORY);
  await eventually(async () =>
    expect((await admin.get(`/results/imports/${id}`)).stage).toBe('done'),
  );
  const [{ playerId }] = (await admin.get('/players?search=Deneme Eski')).items;
  await admin.post(`/players/${playerId}/merge`, { into: into.id });
}

async function fill() {
  const { admin } = service;
  const players = [await service.signUp('Deneme Işık'), await service.signUp('Deneme Çağrı')];
  const referee = await service.signUp('Deneme Hakem', 'referee');
  const online = await disputedGame(players, referee);
  await admin.post('/keys/rotation');
  const event = await finishedTournament(
    await service.signUp('Deneme Yönetmen', 'director'),
    referee,
  );
  const { gameId: sheet } = await referee.post('/game-files?finished=true', GCG);
  await settled(admin, sheet);
  await importAndMerge(players[0]!);
  const morePaths = await aboveTheGame(service, players, referee);
  const live = await OnlineGame.start(players, { preset: 'tournament' });
  await live.playTurns(3);
  await eventually(async () => {
    const undone =
      'SELECT FROM stale_ratings UNION ALL SELECT FROM pending_amendments UNION ALL SELECT FROM outbox';
    expect(await service.sql(undone)).toEqual([]);
  });

  const games = { online: online.id, slip: event.gameId, sheet };
  const paths = [
    ...['/accounts', '/players', '/merges', '/keys', '/officials-log', '/results/imports'],
    ...['/leaderboard', '/disputes', '/tournaments', ...event.paths],
    ...players.map(({ id }) => `/players/${id}/rating-changes`),
    ...Object.values(games).map((id) => `/games/${id}`),
    `/games/${online.id}/gcg`,
    ...morePaths,
  ];
  return { games, paths, live, photo: online.photo };
}

test(`the data of ${thisVersion()} is frozen`, async () => {
  const files = filesOf(thisVersion());
  refuseToOverwrite(files.backup);
  await service.open();
  try {
    const { games, paths, live, photo } = await fill();
    const { admin } = service;
    const answers: Record<string, unknown> = {};
    for (const path of paths) answers[path] = await admin.get(path);
    const { board, lexicon, toMove } = await live.view();
    const racks = await Promise.all(live.players.map((player) => live.rack(player)));
    const expected = {
      warning: 'For tests only. This password and the signing keys in the backup are public.',
      password: PASSWORD,
      live: { id: live.id, usernames: ['user1', 'user2'], board, toMove, racks },
      photo: { path: photo, base64: PHOTO },
      answers,
    };

    rmSync(files.backup, { force: true });
    mkdirSync(files.records, { recursive: true });
    writeFileSync(files.expected, `${linesOf(expected, 2)}\n`);
    writeFileSync(files.words, await admin.get(`/lexicons/${lexicon}/words`));
    for (const [name, id] of Object.entries(games)) {
      writeFileSync(
        join(files.records, `${name}.json`),
        `${linesOf(await admin.get(`/games/${id}/record`), 1)}\n`,
      );
    }
    await backUp(service.settings, files.backup);
  } finally {
    await service.close();
  }
});
