import type {
  EntrantsAdded,
  ImportedTournament,
  TournamentChange,
  TournamentRound,
} from '@istaka/contracts';
import { seededRandom } from '@istaka/tournament';
import { callOf } from './client.js';
import type { Installation } from './installation.js';

export const PLAYERS = 600;
export const ROUND = 20;
const DAY = '2026-03-04';
const SETTINGS = {
  name: 'Büyük Salon',
  startsOn: DAY,
  rounds: Array.from({ length: ROUND }, () => ({ system: 'swiss' })),
};

/** A results sheet in which nobody meets anyone twice. */
export function resultsSheet(players: number, rounds: number): string {
  const random = seededRandom(players);
  const half = players / 2;
  const seat = (player: number): string =>
    `Oyuncu Soyadı ${String(player)},${String(250 + Math.floor(random() * 250))}`;
  const rows = Array.from({ length: rounds * half }, (_, at) => {
    const [round, table] = [Math.floor(at / half), at % half];
    return `${String(round + 1)},${seat(table)},${seat(half + ((table + round) % half))}\n`;
  });
  return `round,player1,score1,player2,score2\n${rows.join('')}`;
}

/** A large tournament whose latest round is paired, and waits for its slips. */
export class BigEvent {
  private constructor(
    private readonly installation: Installation,
    readonly path: string,
    private readonly round: number,
    private awaited: TournamentRound['tables'][number][],
  ) {}

  static async open(installation: Installation): Promise<BigEvent> {
    const { client, adminToken } = installation;
    const { id } = await client.json<ImportedTournament>(
      `/tournaments/imports?fileName=hall.csv&date=${DAY}`,
      Buffer.from(resultsSheet(PLAYERS, ROUND - 1)),
      adminToken,
    );
    const path = `/tournaments/${String(id)}`;
    await client.json(`${path}/reopen`, {}, adminToken);
    await client.send({ ...callOf(`${path}/settings`, SETTINGS, adminToken), method: 'PUT' });
    return BigEvent.pair(installation, path, ROUND);
  }

  /** The same field before its first result. */
  static async begin(installation: Installation): Promise<BigEvent> {
    const { client, adminToken } = installation;
    const { id } = await client.json<TournamentChange>('/tournaments', SETTINGS, adminToken);
    const path = `/tournaments/${id}`;
    const list = Array.from({ length: PLAYERS }, (_, at) => ({
      name: `Oyuncu Soyadı ${String(at)}`,
    }));
    const { added } = await client.json<EntrantsAdded>(
      `${path}/entrants`,
      { entrants: list },
      adminToken,
    );
    await client.json(
      `${path}/entrants/changes`,
      { entrants: added, status: 'checked-in' },
      adminToken,
    );
    return BigEvent.pair(installation, path, 1);
  }

  private static async pair(
    installation: Installation,
    path: string,
    number: number,
  ): Promise<BigEvent> {
    const { client, adminToken } = installation;
    const round = `${path}/divisions/1/rounds/${String(number)}`;
    for (const step of [`${round}/draft`, `${round}/publication`]) {
      await client.json(step, {}, adminToken);
    }
    const { tables } = await client.json<TournamentRound>(round);
    await installation.rest();
    return new BigEvent(installation, path, number, [...tables]);
  }

  /** Takes the round back before its first slip, and after `meanwhile` publishes it anew. */
  async pairAgain(meanwhile: () => Promise<unknown>): Promise<void> {
    const { client, adminToken } = this.installation;
    const publication = `${this.path}/divisions/1/rounds/${String(this.round)}/publication`;
    await client.send({ ...callOf(publication, undefined, adminToken), method: 'DELETE' });
    await meanwhile();
    this.awaited = (await BigEvent.pair(this.installation, this.path, this.round)).awaited;
  }

  readonly enterSlip = async (): Promise<void> => {
    const { client, adminToken } = this.installation;
    const table = this.awaited.pop();
    if (!table) throw new Error('Every table has its result: ask for fewer rounds');
    const scores = table.seats.map(({ entrant }, seat) => ({ entrant, score: 400 - 50 * seat }));
    await client.json(`${this.path}/slips`, { round: this.round, scores }, adminToken);
  };
}
