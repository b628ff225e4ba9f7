import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Database } from '../database/database.js';
import { Log } from '../log.js';
import { SettingError } from '../settings.js';
import { ProjectionVersionEntity } from './projection-version.entity.js';
import { REBUILD_PLAN } from './rebuild-plan.js';
import { Rebuilder, type Versioned } from './rebuilder.js';

/** Brings read models up to the versions that this code has. */
@Injectable()
export class Projections {
  constructor(
    private readonly database: Database,
    private readonly rebuilder: Rebuilder,
    private readonly log: Log,
  ) {}

  /**
   * Run at each start. It waits only if this code cannot serve the rows that are there, and then
   * processes that start together share the work. Otherwise it leaves the rebuild to the workers.
   */
  async rebuildOutdated(): Promise<void> {
    const { outdated, canServe } = await this.compare(this.database.manager);
    if (outdated.length === 0) return;
    const plan = await this.rebuilder.begin(
      async (manager) => (await this.compare(manager)).outdated,
    );
    if (plan && plan.parts > 0) {
      const names = outdated.map(({ name }) => name).join(', ');
      this.log.pino.warn(`Rebuilding ${names} for this version of Istaka`);
    }
    if (!canServe) await this.rebuilder.runToEnd();
  }

  private async compare(
    manager: EntityManager,
  ): Promise<{ outdated: Versioned[]; canServe: boolean }> {
    const { projections } = this.rebuilder;
    const rows = await manager.find(ProjectionVersionEntity);
    const storedOf = (name: string): number => rows.find((row) => row.name === name)?.version ?? 0;
    // A newer version that began a rebuild has written some of its rows already.
    const planned = (await REBUILD_PLAN.read(manager))?.versions ?? {};
    const newer = projections.find(
      ({ name, version }) => Math.max(storedOf(name), planned[name] ?? 0) > version,
    );
    if (newer) {
      throw new SettingError(
        `The database was written by a newer Istaka (projection ${newer.name}). Upgrade to open it.`,
      );
    }
    const outdated = projections.filter(({ name, version }) => storedOf(name) < version);
    const canServe = outdated.every(
      ({ name, servesVersionsFrom = Infinity }) => storedOf(name) >= servesVersionsFrom,
    );
    return { outdated, canServe };
  }
}
