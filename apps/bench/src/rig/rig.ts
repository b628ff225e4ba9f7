import { openEmbeddedDatabase, type EmbeddedDatabase } from '@istaka/embedded-db';
import pg from 'pg';
import { Hall } from './hall.js';
import { fillHistory } from './history.js';
import { Installation } from './installation.js';
import { stopPrograms } from './program.js';

export interface Scale {
  readonly rounds: number;
  /** In the larger history. The smaller has a tenth. */
  readonly results: number;
  readonly playedGames: number;
}

/** A PostgreSQL cluster as `istaka serve` starts it, and the installations that benchmarks share. */
export class Rig {
  private readonly halls = new Map<string, Hall>();

  private constructor(
    private readonly cluster: EmbeddedDatabase,
    readonly folder: string,
    readonly scale: Scale,
  ) {}

  static async open(folder: string, scale: Scale): Promise<Rig> {
    return new Rig(await openEmbeddedDatabase({ folder, engine: 'postgres' }), folder, scale);
  }

  async describe(): Promise<string> {
    const [shown] = await this.administer(
      `SELECT current_setting('server_version') AS version, current_setting('fsync') AS fsync,
         current_setting('synchronous_commit') AS commit`,
    );
    if (shown?.['fsync'] !== 'on' || shown['commit'] !== 'on') throw new Error('Durability is off');
    return `PostgreSQL ${shown['version']?.split(' ')[0] ?? ''} with fsync on`;
  }

  /** Begins empty in every run, and holds only played games. */
  play(): Promise<Hall> {
    return this.hall('play', async () => Installation.start(await this.emptyDatabase('play')));
  }

  /** Empty, and gone after the benchmark that asks for it. */
  scratch(): Promise<Hall> {
    return this.hall('scratch', async () =>
      Installation.start(await this.emptyDatabase('scratch')),
    );
  }

  /** Holds that many imported results. */
  history(results: number): Promise<Hall> {
    const name = `history_${String(results)}`;
    return this.hall(name, async () => {
      const installation = await Installation.start(await this.database(name));
      await fillHistory(installation, results);
      return installation;
    });
  }

  async emptyDatabase(name: string): Promise<string> {
    await this.administer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    return this.database(name);
  }

  /** So that one benchmark's idle processes do not weigh on the next. */
  async clear(): Promise<void> {
    const kept = this.halls.get('play');
    for (const [name, hall] of this.halls) {
      if (hall === kept) continue;
      await hall.installation.stop();
      this.halls.delete(name);
    }
  }

  async close(): Promise<void> {
    for (const { installation } of this.halls.values()) await installation.stop();
    await stopPrograms();
    await this.cluster.stop();
  }

  private async hall(name: string, start: () => Promise<Installation>): Promise<Hall> {
    const hall = this.halls.get(name) ?? (await Hall.open(await start()));
    this.halls.set(name, hall);
    return hall;
  }

  private async database(name: string): Promise<string> {
    const known = await this.administer(`SELECT FROM pg_database WHERE datname = '${name}'`);
    if (known.length === 0) await this.administer(`CREATE DATABASE ${name}`);
    return new URL(name, this.cluster.url).href;
  }

  private async administer(sql: string): Promise<Record<string, string>[]> {
    const client = new pg.Client(this.cluster.url);
    await client.connect();
    try {
      return (await client.query<Record<string, string>>(sql)).rows;
    } finally {
      await client.end();
    }
  }
}
