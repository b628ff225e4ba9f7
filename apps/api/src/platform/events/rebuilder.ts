import { rebuildStreams, withProjections } from '@istaka/event-store';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { connectionOf } from '../database/connection.js';
import { Database } from '../database/database.js';
import { takeLock } from '../database/installation.js';
import { Throttle } from '../database/throttle.js';
import { Features } from '../feature.js';
import { randomHex } from '../keys/node-cryptography.js';
import { ProjectionVersionEntity } from './projection-version.entity.js';
import { RebuildPartEntity } from './rebuild-part.entity.js';
import { SPLIT_STREAMS, TAKE_PART } from './rebuild-parts.sql.js';
import { REBUILD_PLAN, type RebuildPlan } from './rebuild-plan.js';

/** Over a shorter time, the throttle could not tell other rebuilders' commits from play. */
const PAUSE_EVERY_MS = 250;
const WAIT_FOR_OTHERS_MS = 50;

export interface Versioned {
  readonly name: string;
  readonly version: number;
  readonly servesVersionsFrom?: number;
}

/**
 * Replaces each stream's rows where they lie, in a transaction that keeps out its appends. So a
 * reader finds a stream's old rows or its new ones, and no write is missed. The work that is left
 * is in the database, where any number of processes share it and any of them can resume it.
 */
@Injectable()
export class Rebuilder {
  readonly projections: readonly Versioned[];

  constructor(
    private readonly database: Database,
    private readonly features: Features,
    private readonly commands: CommandBus,
  ) {
    this.projections = [...features.all('projections'), ...features.all('computedProjections')];
  }

  /**
   * Joins the rebuild that is under way, if that covers the chosen projections. Otherwise it starts
   * over, with those and that rebuild's together. Null if there is nothing to do.
   */
  begin(
    choose: (manager: EntityManager) => readonly Versioned[] | Promise<readonly Versioned[]>,
  ): Promise<RebuildPlan | null> {
    return this.database.transaction(async (manager) => {
      await takeLock(manager, 'rebuild');
      // In this order, or a rebuild that ends between the two would be done again.
      const underWay = await REBUILD_PLAN.read(manager);
      const chosen = await choose(manager);
      const isPlanned = ({ name }: Versioned): boolean => name in (underWay?.versions ?? {});
      if (chosen.every(isPlanned) && (!underWay || this.isOwn(underWay))) return underWay;
      const all = this.projections.filter((each) => chosen.includes(each) || isPlanned(each));
      return this.plan(manager, all);
    });
  }

  /** Does parts until none is free, or until it should stop. */
  async doParts(shouldStop: () => boolean = () => false): Promise<void> {
    const throttle = new Throttle(this.database.pool);
    let paused = { at: -Infinity, part: 0 };
    while (!shouldStop()) {
      const part = await this.database.transaction((manager) => this.doPart(manager));
      if (part === null) return;
      if (performance.now() - paused.at < PAUSE_EVERY_MS) continue;
      // Each part since then was a commit of the rebuild's own, whoever did it.
      await throttle.pause(Math.max(0, part - paused.part));
      paused = { at: performance.now(), part };
    }
  }

  /** Does the last step, unless parts are left. Says whether the rebuild is over. */
  async finish(): Promise<boolean> {
    const { manager } = this.database;
    if (await manager.exists(RebuildPartEntity)) return false;
    return this.database.exclusively('projections', async () => {
      const plan = await REBUILD_PLAN.read(manager);
      if (!plan) return true;
      if (await manager.exists(RebuildPartEntity)) return false;
      const isPlanned = this.namedIn(plan);
      for (const computed of this.features.all('computedProjections')) {
        if ([computed, ...computed.sources].some(isPlanned))
          await this.commands.execute(computed.rebuild());
      }
      return this.database.transaction(async (inside) => {
        if (!(await REBUILD_PLAN.replace(inside, plan, null))) return false;
        const rows = Object.entries(plan.versions).map(([name, version]) => ({ name, version }));
        await inside.upsert(ProjectionVersionEntity, rows, ['name']);
        return true;
      });
    });
  }

  /** Works beside whoever else does, and takes over the part of one who dies. */
  async runToEnd(): Promise<void> {
    for (;;) {
      await this.doParts();
      if (await this.finish()) return;
      await sleep(WAIT_FOR_OTHERS_MS);
    }
  }

  private async plan(manager: EntityManager, chosen: readonly Versioned[]): Promise<RebuildPlan> {
    const projections = this.features.all('projections').filter((each) => chosen.includes(each));
    // This waits for the parts that others are doing.
    await manager.deleteAll(RebuildPartEntity);
    const kinds = await SPLIT_STREAMS.run(
      connectionOf(manager),
      projections.map(({ aggregate }) => aggregate.kind),
    );
    const plan = {
      id: randomHex(),
      versions: Object.fromEntries(chosen.map(({ name, version }) => [name, version])),
      streams: Object.fromEntries(kinds.map(({ kind, streams }) => [kind, streams])),
      parts: kinds.reduce((sum, { parts }) => sum + parts, 0),
    };
    await REBUILD_PLAN.write(manager, plan);
    return plan;
  }

  /** Gives the part's number, or null if none is free. */
  private async doPart(manager: EntityManager): Promise<number | null> {
    const connection = connectionOf(manager);
    const [part] = await TAKE_PART.run(connection);
    // Read second: while this holds a part, nobody can replace the plan.
    const plan = part && (await REBUILD_PLAN.read(manager));
    if (!part || !plan) return null;
    const projections = this.features.all('projections').filter(this.namedIn(plan));
    const aggregate = projections.find((each) => each.aggregate.kind === part.kind)?.aggregate;
    if (aggregate)
      await rebuildStreams(connection, withProjections(aggregate, projections), part.streamIds);
    return part.number;
  }

  private isOwn({ versions }: RebuildPlan): boolean {
    return Object.entries(versions).every(([name, version]) =>
      this.projections.some((own) => own.name === name && own.version === version),
    );
  }

  private namedIn(plan: RebuildPlan): (projection: Versioned) => boolean {
    if (!this.isOwn(plan))
      throw new Error('Another version of Istaka began this rebuild. Run only that version.');
    return ({ name }) => name in plan.versions;
  }
}
