import { fairPlaySchema, reviewSchema, turnAnalysisSchema } from '@istaka/contracts';
import { describeOnPostgres } from '@istaka/embedded-db/testing';
import { eventually, type Client } from '../testing/client.js';
import { OnlineGame } from '../testing/online-game.js';
import { useService } from '../testing/service.js';
import { TestTournament } from '../testing/tournament.js';

describeOnPostgres('analysis', () => {
  const service = useService();
  const { stranger } = service;
  let a: Client, b: Client, referee: Client;
  /** Both are played to the end, `whole` under the tournament's rules. */
  let whole: OnlineGame, classic: OnlineGame;

  const done = (reader: Client, path: string) =>
    eventually(async () => {
      const answer = await reader.get(path);
      expect(answer.state).toBe('done');
      return answer;
    });
  async function asked(path: string, asker = referee) {
    await asker.must('PUT', path);
    return done(asker, path);
  }
  const reviewOf = async (id: string) => (await asked(`/games/${id}/review`)).result;
  const reasonFor = async (path: string, body?: object) => {
    const { status, body: problem } = await referee.call('PUT', path, body);
    return `${status} ${problem.code} ${problem.reason}`;
  };
  const entriesOf = async (game: OnlineGame): Promise<any[]> =>
    (await referee.get(`${game.path}/audit`)).sheet.entries;
  const dispute = async (gameId: string, filing: object = {}) =>
    `/disputes/${(await referee.post(`/games/${gameId}/disputes`, { kind: 'score', reason: 'Sayım', ...filing })).id}`;

  let sheets = 0;
  async function sheetOf(
    entries: object[],
    { preset = 'tournament', seats = 2, open = false } = {},
  ) {
    const players = ['Ada', 'Nil', 'Can'].slice(0, seats).map((name) => ({
      name: `${name} ${'abcdefghijklmnop'[sheets]}oğlu`,
    }));
    sheets++;
    const { id, version } = await referee.post('/recorded-games', { players, rules: { preset } });
    const written = await referee.post(`/games/${id}/entries`, {
      expectedVersion: version,
      entries,
    });
    if (!open) await referee.post(`/games/${id}/result`, { expectedVersion: written.version });
    return id as string;
  }

  async function resignedAfter(turns: number, players: Client[]) {
    const game = await OnlineGame.start(players, { clock: 25 });
    await game.playTurns(turns);
    await game.move(players[1]!, { type: 'resign' });
    await game.settled();
    return game;
  }

  beforeAll(async () => {
    [a, b, referee] = [
      await service.signUp(),
      await service.signUp(),
      await service.signUp('Hakem', 'referee'),
    ];
    whole = await OnlineGame.start([a, b], { preset: 'tournament' });
    classic = await OnlineGame.start([a, b]);
    await Promise.all([whole.playOut(), classic.playOut()]);
  });

  describe('a review', () => {
    test('is asked for with a login, stored small, and then read by anyone', async () => {
      const path = `${whole.path}/review`;
      expect(await stranger.get(path)).toEqual({ obstacle: null, state: 'none', result: null });
      await Promise.all([a.must('PUT', path), a.must('PUT', path), b.must('PUT', path)]);
      const { result } = reviewSchema.parse(await done(stranger, path));
      const { steps } = await stranger.get(`${whole.path}/replay`);
      const plays = steps.filter(({ action }: any) => action.kind === 'play');
      expect(
        result!.turns.flatMap(({ turn, judgement }) =>
          judgement!.played.word ? [[turn, judgement!.played.score]] : [],
        ),
      ).toEqual(plays.map(({ turn, action }: any) => [turn, action.play.score]));
      expect(result!.seats.map(({ luck }) => luck.draws > 5)).toEqual([true, true]);
      const rows = await service.sql('SELECT asked_by, question, length(answer) FROM analyses');
      expect(rows).toEqual([{ asked_by: null, question: null, length: expect.any(Number) }]);
      expect(rows[0].length).toBeLessThan(5000);
    });

    test.each(['tournament', 'classic'])(
      'of a sheet is that of the same game online, to the last turn (%s)',
      async (preset) => {
        const game = preset === 'classic' ? classic : whole;
        const sheet = await sheetOf(await entriesOf(game), { preset });
        const [online, typed] = [await reviewOf(game.id), await reviewOf(sheet)];
        expect(typed.turns).toEqual(online.turns);

        const last = `review/turns/${online.turns.at(-1).turn}`;
        const { result } = turnAnalysisSchema.parse(await asked(`${game.path}/${last}`));
        const [first, second] = (await game.view()).seats.map(({ score }: any) => score);
        expect(result).toMatchObject({ afterPlayed: { spread: first - second, proven: true } });
        expect((await asked(`/games/${sheet}/${last}`)).result).toEqual(result);
      },
    );

    test('gives win chances for a turn with tiles in the bag', async () => {
      const { result } = turnAnalysisSchema.parse(await asked(`${whole.path}/review/turns/3`));
      expect(result).toMatchObject({ kind: 'simulation', samples: 300 });
      expect(await reasonFor(`${whole.path}/review/turns/99`)).toBe('422 no-such-turn undefined');
    });

    test("says which racks it lacks, and works out an endgame's from the later lines", async () => {
      const bare = (await entriesOf(whole)).map((entry) => ({ ...entry, rack: [] }));
      const sheet = await sheetOf(bare);
      const expected = (await reviewOf(whole.id)).turns.map((turn: any) =>
        turn.bagCount === 0 || turn.judgement.played.move.tiles?.length === 7
          ? turn
          : expect.objectContaining({ gap: 'unknown-rack', judgement: null }),
      );
      expect((await reviewOf(sheet)).turns).toEqual(expected);
      const { turn } = (await reviewOf(sheet)).turns.find(({ gap }: any) => gap);
      expect(await reasonFor(`/games/${sheet}/review/turns/${turn}`)).toBe(
        '422 cannot-analyse unknown-rack',
      );
    });

    test('names what stands in its way', async () => {
      const pass = { kind: 'pass', seat: 0 };
      const english = '#player1 a Ann\n#player2 b Bob\n>a: QUIZABC 8H QUIZ +44 44\n';
      const slip = { players: [{ name: 'Bir' }, { name: 'İki' }], scores: [400, 300] };
      const games = {
        'unknown-racks': await sheetOf([pass]),
        'many-players': await sheetOf([pass], { seats: 3 }),
        'english-tiles': (await referee.post('/game-files?tiles=english&finished=true', english))
          .gameId,
        'no-moves': (await referee.post('/results', slip)).id,
      };
      for (const [obstacle, id] of Object.entries(games)) {
        expect(await stranger.get(`/games/${id}/review`)).toMatchObject({ obstacle });
        expect(await reasonFor(`/games/${id}/review`)).toBe(`422 cannot-analyse ${obstacle}`);
      }
    });

    test('passes over a line that cannot be, and follows the ruling that corrects it', async () => {
      const [first, second] = await entriesOf(whole);
      const sheet = await sheetOf([first, { ...second, rack: [...'JJJ'] }]);
      expect((await reviewOf(sheet)).turns[1].gap).toBe('impossible-tiles');
      const remedies = [{ type: 'correct-entry', turn: 2, entry: second }];
      await referee.post(`${await dispute(sheet)}/ruling`, {
        decision: 'upheld',
        reason: 'Yazım',
        remedies,
      });
      expect((await stranger.get(`/games/${sheet}/review`)).state).toBe('none');
      expect((await reviewOf(sheet)).turns[1]).toEqual((await reviewOf(whole.id)).turns[1]);
      expect(await service.sql('SELECT FROM analyses WHERE subject = $1', [sheet])).toHaveLength(1);
    });

    test('counts a withdrawn word as a pass, until a ruling allows it', async () => {
      const game = await OnlineGame.start([a, b], { preset: 'tournament' });
      const { word, move } = await game.phony(a);
      await game.move(a, move);
      await game.move(b, { type: 'challenge' });
      await game.move(b, { type: 'resign' });
      const firstTurn = async () => (await reviewOf(game.id)).turns[0];
      expect(await firstTurn()).toMatchObject({
        withdrawn: true,
        judgement: { played: { move: { type: 'pass' }, unlisted: true } },
      });
      const remedies = [{ type: 'allow-word', word }];
      const path = await dispute(game.id, { kind: 'word', word });
      await referee.post(`${path}/ruling`, { decision: 'upheld', reason: 'Var', remedies });
      expect((await firstTurn()).judgement.played).toMatchObject({ word, unlisted: false });
    });

    test('is refused for a game under way, and for a sheet that copies its position', async () => {
      const live = await OnlineGame.start([b, a], { preset: 'tournament' });
      await live.playTurns(3);
      const entries = await entriesOf(live);
      const withdrawn = await sheetOf(entries, { open: true });
      await referee.post(`${await dispute(withdrawn)}/ruling`, {
        decision: 'upheld',
        reason: 'Geçersiz',
        remedies: [{ type: 'void-game' }],
      });
      const waiting = await a.post('/games', { players: [a.id, b.id] });
      for (const id of [live.id, waiting.id, withdrawn, await sheetOf(entries, { open: true })]) {
        const paths = [
          `/games/${id}/review`,
          `/games/${id}/review/turns/1`,
          `/players/${a.id}/fair-play?game=${id}`,
        ];
        for (const path of paths)
          for (const method of ['GET', 'PUT'])
            expect([path, await referee.refusal(method, path)]).toEqual([
              path,
              '422 game-not-ended',
            ]);
      }
      const copy = await sheetOf([...entries, { kind: 'pass', seat: 1, rack: await live.rack(a) }]);
      for (const path of [`/games/${copy}/review`, `/games/${copy}/review/turns/4`])
        expect(await reasonFor(path)).toBe('422 cannot-analyse position-in-play');
    });
  });

  test("a ruling's best play is for referees alone, counts its remedies, and shows no tile", async () => {
    const live = await OnlineGame.start([a, b], { preset: 'tournament' });
    const path = `${await dispute(live.id)}/best-play`;
    const ruling = { decision: 'upheld', remedies: [] };
    let view = await live.playTurns(1);
    expect(await reasonFor(path, ruling)).toBe('422 cannot-analyse no-endgame');
    while (view.bagCount > 0) view = await live.playTurns(1);
    // Few tiles are quick to solve, so the game goes on until the next play would end it.
    for (;;) {
      const mover = view.toMove === a.id ? a : b;
      const { tiles } = (await live.bestMove(mover)) as { tiles?: object[] };
      if (!tiles || tiles.length === (await live.rack(mover)).length) break;
      view = await live.playTurns(1);
    }

    const solved = async (remedies: object[]) => {
      const { hash, turn } = await referee.must('PUT', path, { ...ruling, remedies });
      expect(turn).toBe(view.turns + 1);
      expect(await a.refusal('GET', `${path}/${hash}`)).toBe('403 forbidden');
      return (await done(referee, `${path}/${hash}`)).result;
    };
    const { spread } = await solved([]);
    const moved = spread - 500;
    expect(await solved([{ type: 'adjust-score', playerId: b.id, points: 500 }])).toEqual({
      spread: moved,
      proven: true,
      lower: moved,
      upper: moved,
    });
    expect(await a.refusal('PUT', path, ruling)).toBe('403 forbidden');
    expect(await reasonFor(path, { ...ruling, turn: 1 })).toBe('422 no-such-turn undefined');
    const looks = `SELECT FROM officials_log WHERE action = 'saw-live-racks' AND subject = $1`;
    expect(await service.sql(looks, [live.id])).toHaveLength(1);
  });

  test('evidence sets a player beside peers, over a game or a period, and follows a merge', async () => {
    const players = await service.players(12);
    const [suspect] = players as [Client];
    const games = await Promise.all(
      [0, 2, 4, 6, 8, 10].map((at) => resignedAfter(4, players.slice(at, at + 2))),
    );
    await resignedAfter(4, [suspect, players[2]!]);
    await resignedAfter(4, [suspect, players[4]!]);
    await resignedAfter(2, [suspect, referee]);
    await (await OnlineGame.start([suspect, a])).playTurns(2);
    await eventually(async () => expect((await a.get(`/players/${suspect.id}`)).games).toBe(4));

    const path = `/players/${suspect.id}/fair-play`;
    expect(await referee.get(path)).toMatchObject({ state: 'none', games: 0 });
    const evidence = fairPlaySchema.parse(await asked(path));
    expect(evidence).toMatchObject({ games: 3, unmeasured: 0, leftOut: 0 });
    expect(evidence.peers).toBeGreaterThanOrEqual(11);
    // Every one of them took the top score.
    expect(evidence.measures.equityLost).toMatchObject({ count: 6, standing: 'within' });
    expect(evidence.measures.seconds.count).toBe(6);

    const one = await referee.get(`${path}?game=${games[0]!.id}`);
    expect(one).toMatchObject({ state: 'done', games: 1 });
    expect(one.measures.equityLost).toMatchObject({ count: 2, standing: null });
    expect(await referee.get(`${path}?to=2020-01-01`)).toMatchObject({ state: 'done', games: 0 });
    expect(await referee.get(`${path}?from=2020-01-01`)).toMatchObject({ games: 3 });
    expect(await referee.refusal('GET', `${path}?from=2021-01-01&to=2020-01-01`)).toBe(
      '400 malformed',
    );
    expect(await referee.refusal('GET', `/players/${referee.id}/fair-play`)).toBe('403 forbidden');

    const sheet = await stranger.get(`/games/${await sheetOf(await entriesOf(whole))}`);
    await service.admin.post(`/players/${sheet.seats[0].playerId}/merge`, { into: suspect.id });
    expect(await asked(path)).toMatchObject({ games: 4 });
  });

  test("a tournament's own referee gets its games, and none of the player's others", async () => {
    const [event, named] = [await TestTournament.create(service.admin), await service.signUp()];
    await event.put('/staff', { assistants: [], referees: [named.id] });
    const entrants = [a, b].map(({ id }, at) => ({ name: `Oyuncu ${at}`, player: id }));
    await event.mark((await event.post('/entrants', { entrants })).added, 'checked-in');
    await event.publish(1);
    const { gameId } = await event.slip([1, 2], [400, 300]);
    const { version } = await named.get(`/games/${gameId}`);
    const entries = await entriesOf(whole);
    await named.post(`/games/${gameId}/entries`, { expectedVersion: version, entries });

    const path = `/players/${a.id}/fair-play`;
    expect(await asked(`${path}?tournament=${event.id}`, named)).toMatchObject({ games: 1 });
    for (const query of ['', `?tournament=${event.id}&game=${whole.id}`])
      expect(await named.refusal('GET', path + query)).toBe('403 forbidden');
  });

  test('one person has three places in line, and a lost queue loses nothing', async () => {
    const games = [];
    for (const turns of [1, 2, 3, 4]) games.push(await resignedAfter(turns, [a, b]));
    const paths = games.map(({ path }) => `${path}/review`);
    await service.stopWorker();
    const answers = await Promise.all(paths.map((path) => a.refusal('PUT', path)));
    const taken = '204 undefined';
    expect(answers.toSorted()).toEqual([taken, taken, taken, '429 too-many-analyses']);
    expect(await a.refusal('PUT', paths[answers.indexOf(taken)]!)).toBe(taken);

    const refused = paths[answers.findIndex((answer) => answer !== taken)]!;
    await service.sql(`INSERT INTO analyses SELECT n, 'review', gen_random_uuid(), 'waiting', NULL,
      false, now() FROM generate_series(1, 57) n`);
    expect(await b.refusal('PUT', refused)).toBe('429 analysis-queue-full');
    expect(await referee.refusal('PUT', refused)).toBe(taken);
    await service.sql(`DELETE FROM analyses WHERE length(key) < 3; DELETE FROM outbox`);
    await service.startWorker();
    for (const path of paths) await done(stranger, path);
  });

  test('a review from before a ruling gives way to the one after it, though that comes first', async () => {
    const game = await resignedAfter(2, [a, b]);
    const path = `${game.path}/review`;
    await service.stopWorker();
    await a.must('PUT', path);
    const remedies = [{ type: 'adjust-score', playerId: b.id, points: 5 }];
    const ruling = { decision: 'upheld', reason: 'Sayım', remedies };
    await referee.post(`${await dispute(game.id)}/ruling`, ruling);
    await referee.must('PUT', path);
    await service.startWorker();
    await eventually(async () =>
      expect(await service.sql(`SELECT FROM analyses WHERE state = 'waiting'`)).toEqual([]),
    );
    expect((await stranger.get(path)).state).toBe('done');
  });

  test('a worker that stops leaves its search for the next one', async () => {
    const path = `${classic.path}/review/turns/5`;
    await service.stopWorker();
    await a.must('PUT', path);
    const place = () => service.sql(`SELECT in_line_since FROM analyses WHERE state = 'waiting'`);
    const before = await place();
    await service.startWorker();
    await eventually(async () => expect(await place()).not.toEqual(before));
    await service.stopWorker();
    expect((await stranger.get(path)).state).not.toBe('failed');
    await service.startWorker();
    await done(stranger, path);
  });

  test('an analysis that fails gives up its place, and can be asked for again', async () => {
    const path = `${(await resignedAfter(1, [b, a])).path}/review`;
    await service.stopWorker();
    await a.must('PUT', path);
    await service.sql(`UPDATE analyses SET question = question - 'turns' WHERE state = 'waiting'`);
    await service.startWorker();
    await eventually(async () => expect((await stranger.get(path)).state).toBe('failed'));
    await asked(path, a);
  });
});
