import type { LeaderboardRow, Page } from '@istaka/contracts';
import { seededRandom } from '@istaka/tournament';
import { callOf, type Call } from '../rig/client.js';
import type { Hall } from '../rig/hall.js';
import { dayAt } from '../rig/history.js';
import { amount, atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, median, millisecondsOf, p95 } from '../rig/statistics.js';

const VISITS = 200;
const PAGE = 50;
const RATED_GAMES = 10;

/** The calls that one visit makes together. */
type Visit = Call[];

interface Site {
  readonly hall: Hall;
  readonly players: readonly LeaderboardRow[];
  readonly lastPage: string;
  readonly playedGames: readonly string[];
}

async function explore(hall: Hall): Promise<Site> {
  const scripts = await hall.deal(VISITS);
  await hall.finish(scripts);
  await hall.installation.rest();
  const players: LeaderboardRow[] = [];
  let lastPage = '';
  for (let cursor: string | null = ''; cursor !== null;) {
    lastPage = `/leaderboard?limit=${String(PAGE)}&cursor=${cursor}`;
    const page: Page<LeaderboardRow> = await hall.installation.client.json(lastPage);
    players.push(...page.items);
    cursor = page.next;
  }
  return { hall, players, lastPage, playedGames: scripts.map(({ gameId }) => gameId) };
}

const random = seededRandom(1);

function some<Item>(items: readonly Item[]): Item[] {
  return Array.from({ length: VISITS }).flatMap(
    () => items[Math.floor(random() * items.length)] ?? [],
  );
}

const gets = (...paths: string[]): Visit => paths.map((path) => callOf(path));

/** From the first letters of a name to all of it, as a search box sends it. */
const typed = ({ displayName }: LeaderboardRow): string =>
  encodeURIComponent(displayName.slice(0, 2 + Math.floor(random() * displayName.length)));

const VISITS_OF: Record<string, (site: Site) => Visit[] | Promise<Visit[]>> = {
  'a move': async ({ hall }) =>
    (await hall.deal(VISITS / 10)).flatMap(({ moves }) =>
      moves.slice(0, 10).map(({ call }) => [call]),
    ),
  "the leaderboard's first page": () =>
    some([`/leaderboard?limit=${String(PAGE)}`]).map((path) => gets(path)),
  "the leaderboard's last page": ({ lastPage }) => some([lastPage]).map((path) => gets(path)),
  "a player's page": ({ players }) =>
    some(players).map(({ playerId: id }) =>
      gets(
        `/players/${id}`,
        `/players/${id}/statistics`,
        `/players/${id}/rating-changes`,
        `/games?player=${id}&limit=6`,
      ),
    ),
  'player search': ({ players }) =>
    some(players).map((player) => gets(`/players?search=${typed(player)}`)),
  'a replay': ({ playedGames }) =>
    some(playedGames).map((id) => gets(`/games/${id}`, `/games/${id}/replay`)),
};

const asAdmin = ({ hall }: Site, ...paths: string[]): Visit[] =>
  Array.from({ length: VISITS }, () =>
    paths.map((path) => callOf(path, undefined, hall.installation.adminToken)),
  );

/** These could each read the whole history, and are held to a stricter target. */
const WIDE_VISITS_OF: typeof VISITS_OF = {
  'search in the leaderboard': ({ players }) =>
    some(players).map((player) => gets(`/leaderboard?search=${typed(player)}`)),
  'the leaderboard of a past day': () =>
    Array.from({ length: VISITS }, () =>
      gets(`/leaderboard?limit=${String(PAGE)}&asOf=${dayAt(random())}`),
    ),
  'the system page': (site) => asAdmin(site, '/system', '/health'),
  'the list of imports': (site) => asAdmin(site, '/results/imports'),
};

type Sides<Value> = Record<'own' | 'baseline', Value>;

/** The two sites take turns visit by visit, since a machine's speed drifts within seconds. */
async function slowVisits(
  sites: Sides<Site>,
  visitsOf: (typeof VISITS_OF)[string],
): Promise<Sides<number>> {
  const visits = { own: await visitsOf(sites.own), baseline: await visitsOf(sites.baseline) };
  const times: Sides<number[]> = { own: [], baseline: [] };
  for (let at = 0; at < Math.min(visits.own.length, visits.baseline.length); at++) {
    for (const side of ['baseline', 'own'] as const) {
      const { client } = sites[side].hall.installation;
      const calls = visits[side][at] ?? [];
      times[side].push(
        await millisecondsOf(() => Promise.all(calls.map((call) => client.send(call)))),
      );
    }
  }
  return { own: p95(times.own), baseline: p95(times.baseline) };
}

async function ratingJob(hall: Hall): Promise<number> {
  const times: number[] = [];
  for (const script of await hall.deal(RATED_GAMES)) {
    const [ms] = await Promise.all([
      hall.installation.nextJob('rate-games'),
      hall.finish([script]),
    ]);
    times.push(ms);
  }
  return median(times);
}

/** Everyday work with a long history, beside the same with a tenth of the results and players. */
export async function growth(rig: Rig): Promise<Row[]> {
  const { rounds, results } = rig.scale;
  const small = await explore(await rig.history(results / 10));
  const large = await explore(await rig.history(results));
  const rowOf = (work: string, times: Sides<number>, isStrict = false): Row => {
    const comparison = { work: `At ${amount(results, 'results')}: ${work}`, unit: 'ms', ...times };
    return isStrict ? atMost(1.3, comparison) : atMost(1.5, comparison, 10);
  };

  const rows: Row[] = [];
  for (const [work, visitsOf] of Object.entries({ ...VISITS_OF, ...WIDE_VISITS_OF })) {
    const all: Sides<number>[] = [];
    while (all.length < rounds)
      all.push(await slowVisits({ own: large, baseline: small }, visitsOf));
    const medianOf = (side: keyof Sides<number>): number => median(all.map((each) => each[side]));
    const times = { own: medianOf('own'), baseline: medianOf('baseline') };
    rows.push(rowOf(`${work}, p95`, times, work in WIDE_VISITS_OF));
  }
  const rating = await inTurn(rounds, {
    baseline: () => ratingJob(small.hall),
    own: () => ratingJob(large.hall),
  });
  return [...rows, rowOf('rating one game', rating)];
}
