import { rebuildProjections, withProjections } from '@istaka/event-store';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database } from '../database/database.js';
import { Throttle } from '../database/throttle.js';
import { Features } from '../feature.js';
import { Log } from '../log.js';
import { SettingError } from '../settings.js';
import { ProjectionVersionEntity } from './projection-version.entity.js';
import { hasStreams } from './streams.js';

/** Builds read models again from the log. The service may stay up meanwhile. */
@Injectable()
export class Projections {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
    private readonly commands: CommandBus,
    private readonly log: Log,
  ) {}

  /** Says how many streams of each kind it read. */
  rebuildAll(): Promise<Map<string, number>> {
    return this.rebuild(this.all().map(({ name }) => name));
  }

  /** Run at each start. Of processes that start together, one does it while the others wait. */
  async rebuildOutdated(): Promise<void> {
    if ((await this.outdated()).length === 0) return;
    await this.database.exclusively('projections', async () => {
      const names = await this.outdated();
      if (names.length > 0 && (await hasStreams(this.database.manager))) {
        this.log.pino.warn(`Rebuilding ${names.join(', ')} for this version of Istaka`);
      }
      await this.rebuild(names);
    });
  }

  private all(): { name: string; version: number }[] {
    return [...this.features.all('projections'), ...this.features.all('computedProjections')];
  }

  private async outdated(): Promise<string[]> {
    const rows = await this.database.manager.find(ProjectionVersionEntity);
    const stored = new Map(rows.map(({ name, version }) => [name, version]));
    const newer = this.all().find(({ name, version }) => (stored.get(name) ?? 0) > version);
    if (newer) {
      throw new SettingError(
        `The database was written by a newer Istaka (projection ${newer.name}). Upgrade to open it.`,
      );
    }
    return this.all().flatMap(({ name, version }) => (stored.get(name) === version ? [] : name));
  }

  private async rebuild(names: readonly string[]): Promise<Map<string, number>> {
    const { pool, manager } = this.database;
    const isChosen = ({ name }: { name: string }): boolean => names.includes(name);
    const projections = this.features.all('projections').filter(isChosen);
    const throttle = new Throttle(pool);
    const streams = new Map<string, number>();
    for (const aggregate of new Set(projections.map((projection) => projection.aggregate))) {
      const projected = withProjections(aggregate, projections);
      streams.set(aggregate.kind, await rebuildProjections(pool, projected, throttle.pause));
    }
    for (const computed of this.features.all('computedProjections')) {
      if ([computed, ...computed.sources].some(isChosen))
        await this.commands.execute(computed.rebuild());
    }
    // Last, so that a rebuild that is cut short starts again.
    for (const { name, version } of this.all().filter(isChosen)) {
      await manager.upsert(ProjectionVersionEntity, { name, version }, ['name']);
    }
    return streams;
  }
}
