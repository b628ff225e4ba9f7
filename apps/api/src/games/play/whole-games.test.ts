import { BOT_PLAYER_ID, auditSchema, gameSchema, replaySchema } from '@istaka/contracts';
import { describeOnEngine } from '@istaka/embedded-db/testing';
import { rebuildReadModels } from '../../index.js';
import { eventually } from '../../testing/client.js';
import { OnlineGame } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

const READ_MODELS = [
  'games',
  'game_seats',
  'disputes',
  'results',
  'best_plays',
  'rating_changes',
  'pool_ratings',
  'rating_rules',
  'ratings',
];

for (const engine of ['postgres', 'pglite'] as const) {
  describeOnEngine(engine)(`on ${engine}`, () => {
    const service = useService({ engine });
    const { stranger } = service;

    test.each([
      [2, 'classic'],
      [3, 'tournament'],
      [4, 'classic'],
    ])(
      '%i players finish a %s game, which is settled, rated and provable',
      async (count, preset) => {
        const players = await service.players(count);
        const game = await OnlineGame.start(players, { preset, starter: 'draw' });
        const final = gameSchema.parse(await game.playOut());

        const onBoard = final.board.join('').replaceAll('.', '').length;
        expect(onBoard + final.bagCount + final.seats.flatMap((seat) => seat.rack).length).toBe(
          100,
        );
        const best = Math.max(...final.seats.map((seat) => seat.score));
        for (const seat of final.seats) expect(seat.place === 1).toBe(seat.score === best);
        expect(await game.verdict()).toMatchObject({
          problems: [],
          game: { scores: final.seats.map((seat) => seat.score), words: 'checked' },
        });

        const { steps } = replaySchema.parse(await stranger.get(`${game.path}/replay`));
        expect(steps.at(-1)).toMatchObject({
          board: final.board.join(''),
          action: { kind: 'settlement' },
        });
        const { sheet } = auditSchema.parse(await stranger.get(`${game.path}/audit`));
        expect(sheet.computedTotals).toEqual(final.seats.map((seat) => seat.score));
        expect(sheet.findings.filter(({ severity }) => severity === 'discrepancy')).toEqual([]);

        await eventually(async () => {
          const { items } = await stranger.get('/leaderboard');
          const rows = items.filter((row: any) => players.some(({ id }) => id === row.playerId));
          expect(rows.map((row: any) => row.games)).toEqual(players.map(() => 1));
          expect(rows.reduce((sum: number, row: any) => sum + row.rating, 0)).toBeCloseTo(
            1500 * count,
          );
        });
      },
    );

    test('the bot joins, challenges a phony off and plays, in a game that is unrated', async () => {
      const player = await service.signUp();
      const rules = { starter: player.id, challenge: 'single' };
      const created = await player.post('/games', { players: [player.id, BOT_PLAYER_ID], rules });
      const game = new OnlineGame(created.id, [player]);
      await game.join(player);
      await game.move(player, (await game.phony(player)).move);
      await eventually(async () => expect((await game.view()).toMove).toBe(player.id));
      expect(await game.view()).toMatchObject({
        rated: false,
        turns: 3,
        seats: [{ score: 0 }, {}],
      });
      await game.move(player, { type: 'resign' });
      await game.settled();
      expect((await game.verdict()).problems).toEqual([]);
    });

    test('a rebuild makes the same rows from the log alone, and sends no job', async () => {
      const game = await OnlineGame.start(await service.players(2));
      await game.playTurns(3);
      await game.players[0]!.post(`${game.path}/disputes`, { kind: 'score', reason: 'Sayalım' });
      await service.stopWorker();
      await service.sql('DELETE FROM outbox');
      const dump = () =>
        Promise.all(
          READ_MODELS.map((table) => service.sql(`SELECT t::text FROM ${table} t ORDER BY 1`)),
        );
      const before = await dump();
      expect(before.map((rows) => rows.length > 0)).not.toContain(false);

      await service.sql(`TRUNCATE game_seats, disputes, rating_changes; UPDATE games SET view = '{}';
        UPDATE results SET places = '{9,9}'; UPDATE ratings SET rating = 1`);
      expect(await rebuildReadModels(service.settings)).toEqual({ streams: 5 });
      expect(await dump()).toEqual(before);
      expect(await service.sql('SELECT * FROM outbox')).toEqual([]);
    });

    test('games and tokens outlive a restart', async () => {
      const game = await OnlineGame.start(await service.players(2));
      await game.playTurns(2);
      const before = await game.view();
      await service.stopApi();
      await service.startApi();
      expect(await game.view()).toEqual(before);
      expect((await game.playTurns(1)).turns).toBe(3);
    });
  });
}
