import { BOT_PLAYER_ID, auditSchema, gameSchema, replaySchema } from '@istaka/contracts';
import { commonWordsOf, loadDefaultLexicon } from '@istaka/default-lexicon';
import { describeOnEngine } from '@istaka/embedded-db/testing';
import { TURKISH_LEAVES, botPositionOf, buildWordGraph, rankMoves } from '@istaka/movegen';
import { TURKISH, deadlineOf, replayGame } from '@istaka/rules';
import { Queue } from 'bullmq';
import { rebuildReadModels } from '../../index.js';
import { eventually } from '../../testing/client.js';
import { OnlineGame } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';
import { chooseBotMove } from './play-bot-turn.js';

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
        if (count === 2) {
          await players[0]!.must('PUT', `${game.path}/review`);
          await eventually(async () =>
            expect((await stranger.get(`${game.path}/review`)).state).toBe('done'),
          );
        }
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
        botLevel: 'greedy',
        turns: 3,
        seats: [{ score: 0 }, {}],
      });
      await game.move(player, { type: 'resign' });
      await game.settled();
      expect((await game.verdict()).problems).toEqual([]);
      const { events } = await player.get(`${game.path}/record`);
      expect(events[0].data).not.toHaveProperty('botLevel');
    });

    async function againstBot(botLevel: string) {
      const player = await service.signUp();
      const players = [player.id, BOT_PLAYER_ID];
      const game = await OnlineGame.start([player], {}, { players, botLevel });
      const answered = () =>
        eventually(async () => {
          const view = await game.view();
          expect(view.toMove).not.toBe(BOT_PLAYER_ID);
          return view;
        });
      return { player, game, answered };
    }

    test('the beginner forms only common words, and a level needs the bot', async () => {
      const { player, game, answered } = await againstBot('beginner');
      for (let turn = 0; turn < 2; turn++) {
        await game.move(player, { type: 'exchange', tiles: await game.rack(player) });
        await answered();
      }
      const { board, botLevel } = await game.view();
      const columns = board.map((_: string, at: number) =>
        board.map((row: string) => row[at]).join(''),
      );
      const words = [...board, ...columns]
        .join('.')
        .toLocaleUpperCase('tr')
        .match(/[^.]{2,}/g);
      expect(botLevel).toBe('beginner');
      expect(commonWordsOf(loadDefaultLexicon())).toEqual(expect.arrayContaining(words!));

      const players = [player.id, (await service.signUp()).id];
      const refusal = (body: object) => player.refusal('POST', '/games', { players, ...body });
      expect(await refusal({ botLevel: 'greedy' })).toBe('422 bot-not-seated');
      expect(await refusal({ botLevel: 'best' })).toBe('400 malformed');
    });

    // Once is enough for a whole game that waits for a job at every turn.
    if (engine === 'postgres') {
      test('the strong bot plays to the end, by a search on its own queue', async () => {
        const { player, game, answered } = await againstBot('strong');
        const searches = new Queue('bots', {
          connection: { connectionString: service.settings.database.url } as never,
        });
        await searches.pause();
        let view = await game.view();
        while (view.toMove === player.id) {
          view = await game.playTurns(1);
          if (view.bagCount > 0) view = await answered();
        }
        await eventually(async () => expect(await searches.count()).toBeGreaterThan(0));
        expect(await game.view()).toMatchObject({ toMove: BOT_PLAYER_ID, bagCount: 0 });

        // With under 15 seconds left it moves by equity, and does not wait for that queue.
        const state = replayGame((await service.admin.get(`${game.path}/audit`)).events);
        const lexicon = loadDefaultLexicon();
        const graph = buildWordGraph(lexicon.words, TURKISH);
        const lexicons = {
          pinned: async () => lexicon,
          graph: async () => graph,
          commonGraph: () => Promise.reject(),
        };
        const moveWith = (seconds: number) => {
          const time = new Date(deadlineOf(state)! - 1000 * seconds).toISOString();
          return chooseBotMove(lexicons, { state, time }, lexicon.hash);
        };
        const [byEquity] = rankMoves(graph, TURKISH_LEAVES, botPositionOf(state), 1);
        expect([await moveWith(15), await moveWith(14)]).toEqual([null, byEquity!.move]);

        await searches.resume();
        await searches.close();
        await answered();
        expect(await game.playOut()).toMatchObject({ botLevel: 'strong' });
        expect((await game.verdict()).problems).toEqual([]);
      });
    }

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
      expect(await rebuildReadModels(service.settings)).toEqual({
        streams: engine === 'postgres' ? 7 : 6,
      });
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
