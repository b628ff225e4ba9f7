import type { ResultsImport } from '@istaka/contracts';
import { seededRandom } from '@istaka/tournament';
import type { Installation } from './installation.js';
import { progress } from './report.js';

export const RESULTS_A_PLAYER = 50;
export const RESULTS_A_FILE = 150_000;

const FIRST_DAY = Date.parse('2000-01-01');
const DAYS = 9000;
const SYLLABLES = 'ay ber can çı dağ er gül ışık kar lâ mer nur öz pı sel şah tan üs ya ze'.split(
  ' ',
);

/** A made-up name, which differs for each number. */
export function nameOf(player: number): string {
  const digits = [...player.toString(SYLLABLES.length).padStart(4, '0')];
  const parts = digits.map((digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)]);
  return `${parts.slice(-2).join('')} ${parts.slice(0, -2).join('')}`.toLocaleUpperCase('tr');
}

/** The day that lies this share of the way through a history. */
export function dayAt(share: number): string {
  return new Date(FIRST_DAY + Math.floor(share * DAYS) * 86_400_000).toISOString().slice(0, 10);
}

/** Some of a history of `total` games between random players, in order of date. Another `round` gives other games. */
export function resultsFile(total: number, from = 0, round = 1): Buffer {
  const random = seededRandom(from);
  const below = (limit: number): number => Math.floor(random() * limit);
  const players = total / RESULTS_A_PLAYER;
  const lines = ['date,event,round,player1,score1,player2,score2'];
  for (let at = from; at < Math.min(total, from + RESULTS_A_FILE); at++) {
    const one = below(players);
    const other = (one + 1 + below(players - 1)) % players;
    const seats = [one, other].flatMap((player) => [nameOf(player), 250 + below(250)]);
    lines.push([dayAt(at / total), 'E', round, ...seats].join());
  }
  return Buffer.from(lines.join('\n'));
}

export function upload(installation: Installation, file: Buffer): Promise<ResultsImport> {
  return installation.client.json('/results/imports', file, installation.adminToken);
}

/** Through the real import. A database that was kept from an earlier run has it already. */
export async function fillHistory(installation: Installation, total: number): Promise<void> {
  await installation.idle();
  const imported = await installation.number(
    'SELECT count(*) FROM results WHERE origin_id IS NOT NULL',
  );
  for (let from = imported; from < total; from += RESULTS_A_FILE) {
    progress(`Importing results: ${String(from)} of ${String(total)}`);
    await upload(installation, resultsFile(total, from));
    await installation.idle();
  }
  await installation.rest();
}

/** Gives the oldest result to the other player, which makes nearly every later rating wrong. */
export async function overturnOldest(installation: Installation): Promise<void> {
  const { client, adminToken } = installation;
  const [oldest] = await installation.rows<{ game_id: string; places: number[] }>(
    'SELECT game_id, places FROM results WHERE rated ORDER BY played_on, recording_number LIMIT 1',
  );
  const scores = oldest?.places[0] === 1 ? [300, 400] : [400, 300];
  const amendment = { scores, reason: 'The scores were swapped' };
  await client.json(`/games/${oldest?.game_id ?? ''}/amendment`, amendment, adminToken);
}
