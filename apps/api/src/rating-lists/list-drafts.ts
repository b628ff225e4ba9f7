import type { ListPublished, ListRules, RatingHistory } from '@istaka/rating';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { areGamesUnchecked } from '../games/index.js';
import {
  Calendar,
  Database,
  Features,
  Port,
  inThread,
  previewVersionOf,
  refuse,
  type Refusable,
} from '../platform/index.js';
import { PublicLog } from '../public-log/index.js';
import { readRatingHistory } from '../ratings/index.js';
import { findListBefore, listEntriesOf, listedView } from './stored-lists.js';
import { workOutList, type ListTask } from './work-out-list.js';

export const IMPORT_UNDER_WAY = new Port<(manager: EntityManager) => Promise<boolean>>(
  'whether an import is changing results',
);

/** For results that are still changing in bulk. */
export const PATIENCE = { totalMs: 8000, stepMs: 100 };

/** This many games are rated sooner than a thread starts. */
const FEW_GAMES = 5000;

const workOutInThread = inThread('rating-lists/work-out-list.js', workOutList);

export type ListDraft = ListPublished['data'];

/** Without the point of the log, which moves on with much that no list depends on. */
export function versionOfDraft({ rules, entries, earlier }: ListDraft): string {
  return previewVersionOf([rules, entries, earlier ?? null]);
}

/** Works a list out from the results at one point of the public log, since stored ratings may lag. */
@Injectable()
export class ListDrafts {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly features: Features,
    private readonly publicLog: PublicLog,
  ) {}

  async draft(rules: ListRules): Promise<Refusable<ListDraft>> {
    if (rules.asOf > this.calendar.today()) return refuse('future-date');
    const point = await this.settledPoint();
    if (!point) return refuse('results-pending');
    const task = { history: point.history, rules, earlier: await this.listBefore(rules) };
    const isLong = point.history.games.length > FEW_GAMES;
    return { ...(isLong ? await workOutInThread(task) : workOutList(task)), log: point.log };
  }

  /** Half an import, or a game beside its unmarked copy, would be frozen for good. */
  private async settledPoint(): Promise<{ log: ListDraft['log']; history: RatingHistory } | null> {
    const giveUpAt = Date.now() + PATIENCE.totalMs;
    for (;;) {
      // Asked first outside the snapshot, which would have to wait for the log to take in an import.
      const point =
        (await this.areResultsSettled(this.database.manager)) &&
        (await this.publicLog.atOnePoint(
          async (manager, { origin, size }) =>
            (await this.areResultsSettled(manager)) && {
              log: { origin, size },
              history: await readRatingHistory(manager),
            },
        ));
      if (point) return point;
      if (Date.now() >= giveUpAt) return null;
      await sleep(PATIENCE.stepMs);
    }
  }

  private async areResultsSettled(manager: EntityManager): Promise<boolean> {
    const isImporting = await this.features.adapterOf(IMPORT_UNDER_WAY)(manager);
    return !isImporting && !(await areGamesUnchecked(manager));
  }

  private async listBefore(rules: ListRules): Promise<ListTask['earlier']> {
    const { manager } = this.database;
    const list = await findListBefore(manager, rules);
    return list && { ...listedView(list), entries: await listEntriesOf(manager, list.id) };
  }
}
