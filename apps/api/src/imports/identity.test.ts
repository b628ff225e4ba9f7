import { DEFAULT_RATING_POLICY, rateGame } from '@istaka/rating';
import fc from 'fast-check';
import { rebuildReadModels } from '../index.js';
import { eventually } from '../testing/client.js';
import { csv, importing } from '../testing/imports.js';
import { OnlineGame, verify } from '../testing/online-game.js';
import { useService } from '../testing/service.js';
import { TestTournament } from '../testing/tournament.js';

const service = useService();
const { stranger } = service;
const { reaches, imported, withdrawn, ratings } = importing(service);

const post = (path: string, body?: unknown) => service.admin.post(path, body);
const gamesOf = async (filter: string) => (await stranger.get(`/games?limit=200&${filter}`)).items;
const amend = (game: { id: string }, scores: number[]) =>
  post(`/games/${game.id}/amendment`, { scores, reason: 'Yazım' });
const asTournament = (file: string) => post('/tournaments/imports', file);
const clubResult = (names: string[], playedOn: string, more = {}) => ({
  players: names.map((name) => ({ name })),
  scores: [400, 300],
  playedOn,
  ...more,
});

async function idOf(name: string): Promise<string> {
  const { items } = await stranger.get(`/players?search=${name}`);
  return items.find((each: any) => each.displayName === name).playerId;
}
async function settled() {
  await eventually(async () =>
    expect(
      await service.sql(`SELECT FROM unchecked_games UNION ALL SELECT FROM stale_ratings
        UNION ALL SELECT FROM games WHERE status = 'ended'`),
    ).toEqual([]),
  );
}
async function ratedGames(name: string): Promise<number> {
  await settled();
  return (await stranger.get(`/players/${await idOf(name)}`)).games;
}
async function expectToVerify(game: { id: string }) {
  expect(verify(await stranger.get(`/games/${game.id}/record`)).problems).toEqual([]);
}

describe('a results file', () => {
  test('adds nothing after an amendment, corrected or not, and keeps the game', async () => {
    const file = (scores: string) => csv(`2020-01-01,1,${scores}`);
    const first = await imported(file('Düz A,400,Düz B,300'));
    await amend((await gamesOf(`origin=${first.id}`))[0], [300, 400]);
    for (const row of ['Düz A,300,Düz B,400', 'Düz A,400,Düz B,300'])
      expect(await imported(file(row))).toMatchObject({ known: 1, added: 0 });
    expect(await withdrawn(first)).toMatchObject({ added: 1, kept: 1 });
    expect(await ratings('duz')).toEqual({ 'Düz A': 1480, 'Düz B': 1520 });
  });

  test('finds both games when one was amended to the scores of the other', async () => {
    const file = csv('2020-01-02,1,Eş A,400,Eş B,300', '2020-01-02,1,Eş A,410,Eş B,300');
    const [later, earlier] = await gamesOf(`origin=${(await imported(file)).id}`);
    await amend(earlier, [410, 300]);
    await amend(later, [420, 300]);
    expect(await imported(file)).toMatchObject({ known: 2, added: 0 });
    expect(await ratedGames('Eş A')).toBe(2);
  });

  test('has a game as often as the file that has it most, until the last is withdrawn', async () => {
    const times = (count: number) => csv(...Array(count).fill('2020-01-03,1,Kat A,400,Kat B,300'));
    const [two, one, three] = [
      await imported(times(2)),
      await imported(times(1)),
      await imported(times(3)),
    ];
    const counts = [await ratedGames('Kat A')];
    for (const upload of [two, three, one]) {
      await withdrawn(upload);
      counts.push(await ratedGames('Kat A'));
    }
    expect(counts).toEqual([3, 3, 1, 0]);
  });

  test('that told two games apart no longer does once it is withdrawn', async () => {
    const rows = ['İkiz Bir', 'İkiz Öbür'].map((name) => `2020-01-06,1,${name},400,İkiz Rakip,300`);
    const both = await imported(csv(...rows));
    for (const row of rows) await imported(csv(row));
    await post(`/players/${await idOf('İkiz Öbür')}/merge`, { into: await idOf('İkiz Bir') });
    expect(await ratedGames('İkiz Rakip')).toBe(2);
    await withdrawn(both);
    expect(await ratedGames('İkiz Rakip')).toBe(1);
  });

  test("of a league knows a slip by the tournament's first day, however late it was played", async () => {
    const event = await TestTournament.of(service.admin, 2, { startsOn: '2016-01-01' });
    await event.publish(1);
    const scores = [1, 2].map((entrant) => ({ entrant, score: 400 + entrant }));
    await event.post('/slips', { scores, playedOn: '2016-03-01' });
    expect(await imported(await event.get('/export?format=csv'))).toMatchObject({
      known: 1,
      added: 0,
    });
  });

  test('is previewed with its repeated rows, unlikely scores and near misses', async () => {
    await imported(csv('2020-01-04,1,Uyar A,400,Uyar B,300', '2020-01-04,5,Uyar A,450,Uyar B,350'));
    const { review } = await post(
      '/results/imports?preview=true',
      csv(
        '2020-01-04,1,Uyar A,401,Uyar B,300',
        '2020-01-04,2,Uyar A,4120,Üçüncü Oyuncu,300',
        '2020-01-04,3,Uyar A,400,Üçüncü Oyuncu,300',
        '2020-01-04,3,Üçüncü Oyuncu,300,Uyar A,400',
        '2020-01-04,4,Uyar A,450,Uyar B,350',
      ),
    );
    expect(review.warnings).toMatchObject([
      { line: 5, code: 'repeated-row', facts: { otherLine: 4 } },
      { line: 3, code: 'unlikely-score', facts: { player: 'Uyar A', value: '4120' } },
      { line: 2, code: 'differs-from-stored', facts: { value: '400–300' } },
      { line: 6, code: 'differs-from-stored', facts: { value: '450–350' } },
    ]);

    const tokens = Array.from(
      { length: 60 },
      (_, at) => `2020-01-04,${at + 10},Uyar A,1,Üçüncü Oyuncu,0`,
    );
    const { warnings } = (await post('/results/imports?preview=true', csv(...tokens))).review;
    expect(warnings.slice(49)).toMatchObject([{ line: 51 }, { line: 52, facts: { count: 10 } }]);
  });

  test('is warned of an unlikely score when it is previewed as a tournament too', async () => {
    const file = csv('2020-01-07,1,Dört Basamak,4120,Üç Hane,300');
    expect((await post('/tournaments/imports?preview=true', file)).warnings).toMatchObject([
      {
        code: 'unlikely-score-in-round',
        facts: { player: 'Dört Basamak', value: '4120', round: 1 },
      },
    ]);
  });

  test('leaves no game on a public page once withdrawn, but each keeps its record', async () => {
    const upload = await imported(csv('2020-01-05,1,Çekil A,899,Çekil B,300'));
    const [game] = await gamesOf(`origin=${upload.id}`);
    const player = await idOf('Çekil A');
    await service.admin.post(`/games/${game.id}/disputes`, { kind: 'score', reason: 'Sayım' });
    const pages = ['/games', '/games?status=void', `/games?player=${player}`, '/records'].concat(
      '/disputes',
      [`/games?origin=${upload.id}`, `/games?inImport=${upload.id}`],
      ['statistics', 'rating-changes'].map((page) => `/players/${player}/${page}`),
    );
    const showing = async () => {
      const texts = await Promise.all(
        pages.map(async (page) => JSON.stringify(await stranger.get(page))),
      );
      return pages.filter((_, at) => texts[at]!.includes(game.id));
    };
    expect(await showing()).toHaveLength(pages.length - 1);
    await withdrawn(upload);
    expect(await showing()).toEqual([]);
    expect((await stranger.get(`/players/${player}/head-to-head`)).items).toEqual([]);
    await expectToVerify(game);
  });
});

describe('a copy', () => {
  test("in a tournament counts once the history is withdrawn, and shows only in the tournament's list", async () => {
    const file = csv('2019-01-01,1,Kupa A,400,Kupa B,300');
    const history = await imported(file);
    const event = await asTournament(file);
    const [[original], [copy]] = [
      await gamesOf(`origin=${history.id}`),
      await gamesOf(`origin=${event.id}`),
    ];
    const player = await idOf('Kupa A');
    expect(copy).toMatchObject({ rated: false, copyOf: original.id });
    expect(await gamesOf(`player=${player}`)).toMatchObject([{ id: original.id }]);
    expect((await stranger.get(`/players/${player}/statistics`)).results).toBe(1);

    await withdrawn(history);
    expect(await gamesOf(`player=${player}`)).toMatchObject([{ id: copy.id, rated: true }]);
    expect(await ratings('kupa')).toEqual({ 'Kupa A': 1520, 'Kupa B': 1480 });
    await expectToVerify(copy);
  });

  test('takes over when it is amended, as its preview says', async () => {
    const file = csv('2019-02-01,1,Son A,400,Son B,300');
    await imported(file);
    const [copy] = await gamesOf(`origin=${(await asTournament(file)).id}`);
    const { ratings: moves } = await amend(copy, [300, 400]);
    await settled();
    expect(await ratings('son')).toEqual({ 'Son A': 1480, 'Son B': 1520 });
    expect(moves).toContainEqual({ playerId: await idOf('Son A'), before: 1520, after: 1480 });
  });

  test('that 0.1.0 stored as an unrated game of a rated tournament takes over too', async () => {
    const file = (name: string, day: string) => csv(`${day},1,${name} A,400,${name} B,300`);
    const [old, friendly] = [file('Eski', '2019-03-01'), file('Dost', '2019-03-01')];
    const { id } = await post('/tournaments/imports?rated=false', old);
    await post('/tournaments/imports?rated=false', friendly);
    await service.sql(
      `UPDATE tournaments SET state = jsonb_set(state, '{rules,rated}', 'true') WHERE id = $1`,
      [id],
    );
    for (const each of [old, friendly]) await withdrawn(await imported(each));
    expect([await ratedGames('Eski A'), await ratedGames('Dost A')]).toEqual([1, 0]);
    await expectToVerify((await gamesOf(`origin=${id}`))[0]);
  });

  test('is made by a merge, and is a game again when the merge is undone', async () => {
    for (const name of ['Bir Kişi', 'Öbür Kişi'])
      await imported(csv(`2019-04-01,1,${name},400,Rakip Kişi,300`));
    const merge = `/players/${await idOf('Öbür Kişi')}/merge`;
    await post(merge, { into: await idOf('Bir Kişi') });
    expect(await ratedGames('Rakip Kişi')).toBe(1);
    await service.admin.must('DELETE', merge);
    expect(await ratedGames('Rakip Kişi')).toBe(2);
  });

  test('does not bring back a game that a ruling voided', async () => {
    const file = csv('2019-05-01,1,Hile A,400,Hile B,300');
    const [game] = await gamesOf(`origin=${(await imported(file)).id}`);
    await asTournament(file);
    const dispute = await post(`/games/${game.id}/disputes`, { kind: 'conduct', reason: 'Hile' });
    const remedies = [{ type: 'void-game' }];
    await post(`/disputes/${dispute.id}/ruling`, { decision: 'upheld', reason: 'Doğru', remedies });
    expect(await imported(file)).toMatchObject({ known: 1 });
    expect(await ratedGames('Hile A')).toBe(0);
  });
});

describe('a game that is typed in', () => {
  test('is queried, taken for a copy or counted, as the caller asks', async () => {
    const [stored] = await gamesOf(
      `origin=${(await imported(csv('2018-01-01,1,Kulüp A,400,Kulüp B,300'))).id}`,
    );
    const result = (more = {}) => clubResult(['Kulüp A', 'Kulüp B'], '2018-01-01', more);
    const { body } = await service.admin.call('POST', '/results', result({ ifRepeated: 'refuse' }));
    expect(body).toMatchObject({ status: 422, code: 'already-recorded', gameId: stored.id });

    const copy = await post('/results', result());
    expect(copy).toMatchObject({ rated: false, copyOf: stored.id, sameAs: stored.id });
    expect(await ratedGames('Kulüp A')).toBe(1);
    expect(await post(`/games/${copy.id}/separation`)).toMatchObject({ rated: true });
    await post('/results', result({ ifRepeated: 'count' }));
    expect(await ratedGames('Kulüp A')).toBe(3);
    expect(await service.admin.refusal('POST', `/games/${stored.id}/separation`)).toBe(
      '422 not-a-copy',
    );
    await expectToVerify(copy);
  });

  test('twice is two games, as the answer says, and a file with both adds neither', async () => {
    const result = clubResult(['Çift A', 'Çift B'], '2018-02-01');
    const first = await post('/results', result);
    expect(await post('/results', result)).toMatchObject({ rated: true, sameAs: first.id });
    const file = csv('2018-02-01,1,Çift A,400,Çift B,300', '2018-02-01,2,Çift B,300,Çift A,400');
    const upload = await imported(file);
    expect(upload).toMatchObject({ known: 2, added: 0 });
    await withdrawn(upload);
    expect(await ratedGames('Çift A')).toBe(2);
  });

  test('as a score sheet or a GCG file is a copy of its club result', async () => {
    const result = clubResult(['Kâğıt A', 'Kâğıt B'], '2018-03-01', {
      scores: [12, 0],
      confirmed: true,
    });
    const original = await post('/results', result);
    const sheet = await post('/recorded-games', { players: result.players });
    const closing = { expectedVersion: sheet.version, declared: [12, 0], playedOn: '2018-03-01' };
    await post(`/games/${sheet.id}/result`, closing);
    const gcg = '#player1 a Kâğıt A\n#player2 b Kâğıt B\n>a: ADET 8H ADET +12 12\n>b: KL - +0 0\n';
    const { gameId, sameAs } = await post('/game-files?finished=true&playedOn=2018-03-01', gcg);
    expect(sameAs).toBe(original.id);
    expect(await ratedGames('Kâğıt A')).toBe(1);
    for (const id of [sheet.id, gameId])
      expect((await stranger.get(`/games/${id}`)).copyOf).toBe(original.id);
  });

  test('unrated does not keep a file from rating it', async () => {
    const unrated = await post(
      '/results',
      clubResult(['Serbest A', 'Serbest B'], '2018-04-01', { rated: false }),
    );
    expect(await imported(csv('2018-04-01,1,Serbest A,400,Serbest B,300'))).toMatchObject({
      added: 1,
    });
    expect((await stranger.get(`/games/${unrated.id}`)).copyOf).toBeDefined();
    expect(await ratedGames('Serbest A')).toBe(1);
  });

  test('or imported after it was played online is known, and the online game is not moved', async () => {
    const players = [await service.signUp('Ağ A'), await service.signUp('Ağ B')];
    const game = await OnlineGame.start(players);
    await game.move(players[0]!, { type: 'resign' });
    await settled();
    const { id, ending, seats } = await game.view();
    const row = `${ending.playedOn},1,Ağ A,${seats[0].score},Ağ B,${seats[1].score}`;
    const typed = clubResult(['Ağ A', 'Ağ B'], ending.playedOn, {
      scores: [0, 0],
      confirmed: true,
    });
    expect((await post('/results', typed)).copyOf).toBe(id);
    expect(await imported(csv(row))).toMatchObject({ known: 1, added: 0 });
    const move = { from: players[0]!.id, to: { newName: 'Ağ C' }, reason: 'Adaş' };
    expect(await service.admin.refusal('POST', `/games/${id}/reassignment`, move)).toBe(
      '422 played-online',
    );
  });
});

describe('a wrong match', () => {
  const reason = 'Adaşı oynadı';

  test('is undone game by game or by import, and the same file does not bring it back', async () => {
    await imported(csv('2017-01-01,1,Yanlış Kişi,400,Taşı A,300'));
    const file = csv(...[1, 2, 3].map((day) => `2017-02-0${day},1,Yanlış Kişi,300,Taşı B,400`));
    const upload = await imported(file);
    const [game] = await gamesOf(`origin=${upload.id}`);
    const from = await idOf('Yanlış Kişi');
    const { playerId } = await post(`/games/${game.id}/reassignment`, {
      from,
      to: { newName: 'Doğru Kişi' },
      reason,
    });
    expect([await ratedGames('Yanlış Kişi'), await ratedGames('Doğru Kişi')]).toEqual([3, 1]);
    expect(
      await post(`/results/imports/${upload.id}/reassignment`, { from, to: { playerId }, reason }),
    ).toEqual({ playerId, moved: 2, remaining: 0, unmovable: 0 });

    for (const again of [file, file.replaceAll('Yanlış', 'Doğru')])
      expect(await imported(again)).toMatchObject({ known: 3, added: 0 });
    expect(await ratings('yanlis')).toEqual({ 'Yanlış Kişi': 1520 });
    expect(await ratedGames('Doğru Kişi')).toBe(3);
    expect(
      [await gamesOf(`player=${from}`), await gamesOf(`player=${playerId}`)].map(
        ({ length }) => length,
      ),
    ).toEqual([1, 3]);
    const record = await stranger.get(`/games/${game.id}/record`);
    expect(verify(record)).toMatchObject({
      problems: [],
      game: { players: [playerId, game.seats[1].playerId] },
    });
    expect(record.texts).toMatchObject([{ text: reason }]);
  });

  test('to a new namesake is not undone by the same file either', async () => {
    const file = csv('2017-05-01,1,Aynı Ad,400,Aynı Rakip,300');
    const { id } = await imported(file);
    const from = await idOf('Aynı Ad');
    const move = { from, to: { newName: 'Aynı Ad' }, reason };
    const { playerId } = await post(`/results/imports/${id}/reassignment`, move);
    const again = await post('/results/imports?preview=true', file);
    await post(`/results/imports/${again.id}/start`, {
      choices: [{ name: 'Aynı Ad', playerId: from }],
    });
    expect(await reaches(again.id, 'done')).toMatchObject({ added: 0 });
    const games = async (player: string) => (await stranger.get(`/players/${player}`)).games;
    expect([await games(from), await games(playerId)]).toEqual([0, 1]);
  });

  test('takes its best word along, and can be moved back', async () => {
    const gcg = '#player1 a Söz A\n#player2 b Söz B\n>a: ADET 8H ADET +12 12\n';
    const { gameId } = await post('/game-files?finished=true', gcg);
    await settled();
    const wrong = await idOf('Söz A');
    const move = (from: string, to: object) =>
      post(`/games/${gameId}/reassignment`, { from, to, reason });
    const words = async (id: string) =>
      (await stranger.get(`/players/${id}/statistics`)).bestPlays.length;
    const { playerId } = await move(wrong, { newName: 'Söz C' });
    expect([await words(wrong), await words(playerId)]).toEqual([0, 1]);
    expect(await post('/game-files', gcg)).toMatchObject({ gameId, repeat: true });
    await move(playerId, { playerId: wrong });
    expect([await words(wrong), await words(playerId)]).toEqual([1, 0]);
  });

  test('in a tournament moves the entry with all its games', async () => {
    const file = csv(
      '2017-03-01,1,Giriş A,400,Giriş B,300',
      '2017-03-01,2,Giriş B,410,Giriş A,310',
    );
    const { id } = await asTournament(file);
    const move = { from: await idOf('Giriş A'), to: { newName: 'Giriş C' }, reason };
    const [game] = await gamesOf(`origin=${id}`);
    expect(await service.admin.refusal('POST', `/games/${game.id}/reassignment`, move)).toBe(
      '422 seated-by-tournament',
    );
    const { playerId } = await post(`/tournaments/${id}/reassignment`, move);
    expect((await stranger.get(`/tournaments/${id}`)).entrants[0]).toMatchObject({ playerId });
    expect(await asTournament(file)).toMatchObject({ id, repeat: true });
    expect(await imported(file)).toMatchObject({ known: 2 });
    expect([await ratedGames('Giriş A'), await ratedGames('Giriş C')]).toEqual([0, 2]);
  });

  test('is not moved to the opponent, the official or nobody, and then makes no player', async () => {
    const game = await post('/results', clubResult(['Ret A', 'Ret B'], '2017-04-01'));
    const [from, opponent] = game.seats.map((seat: any) => seat.playerId);
    const refusal = (move: object) =>
      service.admin.refusal('POST', `/games/${game.id}/reassignment`, { from, reason, ...move });
    expect(await refusal({ to: { playerId: opponent } })).toBe('422 played-each-other');
    expect(await refusal({ to: { playerId: from } })).toBe('422 duplicate-player');
    expect(await refusal({ to: { playerId: service.admin.id } })).toBe('403 forbidden');
    expect(await refusal({ to: { playerId: game.id } })).toBe('422 unknown-player');
    expect(await refusal({ from: service.admin.id, to: { newName: 'Hayalet' } })).toBe(
      '422 unknown-player',
    );
    expect((await stranger.get('/players?search=hayalet')).items).toEqual([]);
  });
});

describe('in any order of importing, amending, merging and withdrawing', () => {
  // Three real games, a month apart, of one person who is written in two ways.
  const SPELLINGS = ['Asıl', 'Takma'] as const;
  const OPPONENTS = ['Rakip', 'Konuk', 'Rakip'];
  const realGame = fc.nat(OPPONENTS.length - 1);
  const row = fc.record({
    game: realGame,
    spelling: fc.constantFrom(...SPELLINGS),
    corrected: fc.boolean(),
  });
  const step = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({
        type: fc.constant('import'),
        rows: fc.uniqueArray(row, { minLength: 1, selector: ({ game }) => game }),
      }),
    },
    { weight: 3, arbitrary: fc.record({ type: fc.constant('withdraw'), which: fc.nat() }) },
    { weight: 2, arbitrary: fc.record({ type: fc.constant('merge or undo') }) },
    { weight: 2, arbitrary: fc.record({ type: fc.constant('amend'), game: realGame }) },
    {
      weight: 2,
      arbitrary: fc.record({ type: fc.constantFrom('tournament', 'club'), game: realGame }),
    },
  );

  /** One report of a real game. It survives for as long as something holds it. */
  interface Held {
    game: number;
    spelling: string;
    holders: Set<string>;
    amended: boolean;
  }

  function expectedRatings(reports: Held[], personOf: (spelling: string) => string) {
    const careers = new Map<string, { rating: number; games: number }>();
    for (const [game, opponent] of OPPONENTS.entries()) {
      const own = reports.filter((each) => each.game === game);
      for (const person of new Set(own.map(({ spelling }) => personOf(spelling)))) {
        const lost = own.some((each) => personOf(each.spelling) === person && each.amended);
        const seats = [person, opponent].map((name, seat) => ({
          name,
          place: lost ? 2 - seat : 1 + seat,
          ...(careers.get(name) ?? { rating: DEFAULT_RATING_POLICY.initial, games: 0 }),
        }));
        rateGame(seats, DEFAULT_RATING_POLICY).forEach(({ after }, seat) =>
          careers.set(seats[seat]!.name, { rating: after, games: seats[seat]!.games + 1 }),
        );
      }
    }
    return careers;
  }

  test('ratings are those of the surviving games, each counted once', async () => {
    let runs = 0;
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 8, maxLength: 12 }),
      async (steps) => {
        const family = `Soy${String(++runs).padStart(3, '0')}`;
        const dayOf = (game: number) => `2010-0${game + 1}-01`;
        const lineOf = (game: number, spelling: string, corrected = false) =>
          `${dayOf(game)},1,${spelling} ${family},${corrected ? 200 : 400},${OPPONENTS[game]} ${family},300`;
        await withdrawn(await imported(csv(...SPELLINGS.map((spelling) => lineOf(0, spelling)))));
        const [main, alias] = [await idOf(`Asıl ${family}`), await idOf(`Takma ${family}`)];

        let [reports, isMerged] = [[] as Held[], false];
        const standing: { id: string }[] = [];
        const personOf = (spelling: string) => (isMerged ? 'Asıl' : spelling);
        const reportsOf = (game: number, spelling: string) =>
          reports.filter(
            (each) => each.game === game && personOf(each.spelling) === personOf(spelling),
          );
        for (const next of steps) {
          if (next.type === 'import') {
            const rows = next.rows.map(({ game, spelling, corrected }) => {
              const fixed = reportsOf(game, spelling).filter(({ amended }) => corrected && amended);
              const fitting = fixed.length > 0 ? fixed : reportsOf(game, spelling);
              return { game, spelling, fitting, line: lineOf(game, spelling, fixed.length > 0) };
            });
            const upload = await imported(csv(...rows.map(({ line }) => line)));
            standing.push(upload);
            for (const { game, spelling, fitting } of rows) {
              const held = fitting.find((each) => each.spelling === spelling) ?? fitting[0];
              if (held) held.holders.add(upload.id);
              else reports.push({ game, spelling, holders: new Set([upload.id]), amended: false });
            }
          } else if (next.type === 'withdraw') {
            const [upload] = standing.splice(next.which % (standing.length || 1), 1);
            if (upload) await withdrawn(upload);
            for (const { holders } of reports) holders.delete(upload?.id ?? '');
            reports = reports.filter(({ holders }) => holders.size > 0);
          } else if (next.type === 'merge or undo') {
            isMerged = !isMerged;
            if (isMerged) await post(`/players/${alias}/merge`, { into: main });
            else await service.admin.must('DELETE', `/players/${alias}/merge`);
          } else if (next.type === 'amend') {
            const stored = await service.sql(
              `SELECT game_id AS id FROM results WHERE NOT void AND played_on = $1 AND players[1] = ANY($2)`,
              [dayOf(next.game), [main, alias]],
            );
            for (const game of stored) await amend(game, [200, 300]);
            for (const each of reports) each.amended ||= each.game === next.game;
          } else if (
            !reports.some(({ game, holders }) => game === next.game && holders.has(next.type))
          ) {
            const { type, game } = next;
            const names = ['Asıl', OPPONENTS[game]].map((name) => `${name} ${family}`);
            if (type === 'club') await post('/results', clubResult(names, dayOf(game)));
            else await asTournament(csv(lineOf(game, 'Asıl')));
            reports.push({ game, spelling: 'Asıl', holders: new Set([type]), amended: false });
          }
          await settled();

          const { items } = await stranger.get(`/leaderboard?search=${family}`);
          const found = new Map<string, any>(
            items.map((each: any) => [each.displayName.split(' ')[0], each]),
          );
          // Until the merge, one day's game under both names is two, which may be rated in either order.
          const orders = [SPELLINGS, SPELLINGS.toReversed()];
          const expected = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
            const rank = ({ game, spelling }: Held) =>
              orders[(bits >> game) & 1]!.indexOf(spelling as 'Asıl');
            return expectedRatings(
              reports.toSorted((a, b) => rank(a) - rank(b)),
              personOf,
            );
          });
          const worded = (careers: Map<string, { rating: number; games: number }>) =>
            [...careers]
              .map(([name, { rating, games }]) => `${name} ${rating.toFixed(6)} ${games}`)
              .sort()
              .join();
          expect(expected.map(worded)).toContain(worded(found));
        }
      },
    );
    await fc.assert(property, {
      seed: 12,
      numRuns: 6,
      endOnFailure: true,
    });
  }, 240_000);
});

test('after all of this, a rebuild from the log gives the same', async () => {
  const dump = () =>
    Promise.all(
      ['games', 'game_seats', 'results', 'best_plays', 'ratings', 'rating_changes'].map((table) =>
        service.sql(`SELECT to_jsonb(t) FROM ${table} t ORDER BY 1`),
      ),
    );
  await settled();
  const before = await dump();
  await rebuildReadModels(service.settings);
  expect(await dump()).toEqual(before);
});
