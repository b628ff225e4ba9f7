import type { Game, Session } from '@istaka/contracts';
import { eventsIn, type EventRow } from '@istaka/event-store';
import { evolveGame, type PresetName, type StampedGameEvent } from '@istaka/rules';
import { randomBytes, randomUUID } from 'node:crypto';
import { CLIENTS, byAllClients, callOf, type Call } from './client.js';
import { PASSWORD, type Installation } from './installation.js';
import { playOut } from './self-play.js';

/** A game that has started, with the calls that have yet to be made in it. */
export interface Script {
  readonly gameId: string;
  readonly moves: { readonly call: Call; readonly places: boolean }[];
}

/** Logged-in players, and games for them to play. */
export class Hall {
  private constructor(
    readonly installation: Installation,
    private readonly players: readonly Session[],
  ) {}

  static async open(installation: Installation): Promise<Hall> {
    const { client } = installation;
    const names = Array.from({ length: 2 * CLIENTS }, () => `p${randomBytes(6).toString('hex')}`);
    const players: Session[] = [];
    await byAllClients(names, async (username) => {
      await client.json('/accounts', { username, password: PASSWORD, displayName: username });
      players.push(await client.json('/sessions', { username, password: PASSWORD }));
    });
    return new Hall(installation, players);
  }

  async deal(games: number, preset: PresetName = 'classic'): Promise<Script[]> {
    const scripts: Script[] = [];
    const tables = Array.from({ length: games }, (_, at) => 2 * (at % CLIENTS));
    await byAllClients(tables, async (first) => {
      scripts.push(await this.seat(this.players.slice(first, first + 2), preset));
    });
    return scripts;
  }

  /** Makes every call that is left in these games. */
  async finish(scripts: readonly Script[]): Promise<void> {
    await byAllClients(scripts, async ({ moves }) => {
      for (const { call } of moves.splice(0)) await this.installation.client.send(call);
    });
    await this.installation.idle();
  }

  private async seat(table: readonly Session[], preset: PresetName): Promise<Script> {
    const { client } = this.installation;
    const players = table.map(({ playerId }) => playerId);
    const { id } = await client.json<Game>(
      '/games',
      { players, rules: { preset } },
      table[0]?.token,
    );
    const entropy = randomBytes(32).toString('hex');
    for (const { token } of table) await client.json(`/games/${id}/join`, { entropy }, token);

    const [first] = await this.installation.rows<EventRow & { secret: string }>(
      `SELECT secret, events.* FROM streams JOIN events ON stream_id = id
       WHERE id = $1 AND events.version = 1`,
      [id],
    );
    if (!first) throw new Error(`The game ${id} is not in the log`);
    const created = eventsIn([first])[0] as StampedGameEvent;
    const planned = playOut(evolveGame(null, created), { id, seed: first.secret, entropy });
    const moves = planned.map(({ seat, request }) => ({
      call: callOf(`/games/${id}/moves`, request, table[seat]?.token, randomUUID()),
      places: request.type === 'place',
    }));
    return { gameId: id, moves };
  }
}
