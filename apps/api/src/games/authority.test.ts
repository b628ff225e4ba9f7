import { useService } from '../testing/service.js';
import { TestTournament } from '../testing/tournament.js';

const service = useService();

test("a tournament's named referee has a queue and authority, for its games alone", async () => {
  const [director, named] = [await service.signUp(undefined, 'director'), await service.signUp()];
  const [event, other] = [
    await TestTournament.of(director, 2),
    await TestTournament.of(director, 2),
  ];
  expect((await named.get('/sessions/current')).may).toEqual({
    referee: false,
    officiate: false,
    createRatedGames: true,
  });
  await event.put('/staff', { assistants: [], referees: [named.id] });
  const games: string[] = [];
  for (const tournament of [event, other]) {
    const { gameId } = await tournament.slip((await tournament.publish(1))[0]!, [400, 300]);
    await director.post(`/games/${gameId}/disputes`, { kind: 'score', reason: 'Sayım' });
    games.push(gameId);
  }

  const queueOf = async (client: typeof named) =>
    (await client.get('/disputes?awaitsRuling=true&mine=true')).items.map(
      (dispute: any) => dispute.gameId,
    );
  expect((await named.get('/sessions/current')).may.referee).toBe(true);
  expect([
    await queueOf(named),
    await queueOf(service.admin),
    await queueOf(service.stranger),
  ]).toEqual([[games[0]], games, []]);
  expect(await named.get('/inbox')).toMatchObject({
    unread: 1,
    notices: [{ kind: 'dispute', gameId: games[0], asOfficial: true }],
  });
  expect([
    await named.get(`/games/${games[0]}/authority`),
    await named.get(`/games/${games[1]}/authority`),
    await director.get(`/games/${games[1]}/authority`),
  ]).toEqual([
    { referee: true, officiate: true },
    { referee: false, officiate: false },
    { referee: false, officiate: true },
  ]);

  const [{ id }] = (await named.get(`/disputes?game=${games[0]}`)).items;
  await named.post(`/disputes/${id}/ruling`, { decision: 'rejected', reason: 'Doğru' });
  expect((await director.get('/inbox')).notices).toMatchObject([{ kind: 'ruling', disputeId: id }]);
});
