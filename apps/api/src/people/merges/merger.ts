import type { MergePreview } from '@istaka/contracts';
import type { RowChange, Unit } from '@istaka/event-store';
import { Injectable } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import {
  Database,
  Features,
  previewVersionOf,
  refuse,
  type Caller,
  type Refusable,
  type Refusal,
} from '../../platform/index.js';
import { changesOf } from '../officials-log/logged-changes.js';
import { officialsLogRows } from '../officials-log/officials-log.js';
import { findPlayer } from '../players/profiles.js';
import { ENTRY_KEEPER, ON_MERGE, OPPONENTS } from '../ports.js';
import { StaffLookup } from '../staff/staff-lookup.js';
import { leadsThrough, openMerges } from './merges.aggregate.js';
import { historyOf, summaryOf, type PlayerHistory } from './player-history.js';

/** Says that two players are one person. Old events keep their ids, and readers follow the alias. */
@Injectable()
export class Merger {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
    private readonly modules: ModuleRef,
    private readonly staff: StaffLookup,
  ) {}

  /** Gives what was merged. In a dry run, that is the preview. */
  async merge(
    unit: Unit,
    caller: Caller,
    playerId: string,
    into: string,
  ): Promise<Refusable<MergePreview>> {
    const { manager } = this.database;
    const { stream, merges } = await openMerges(unit);
    if (playerId === into) return refuse('duplicate-player');
    const [leaving, remaining] = [
      await findPlayer(manager, playerId),
      await findPlayer(manager, into),
    ];
    if (!leaving || !remaining) return refuse('unknown-player');
    if (merges.has(playerId) || merges.has(into)) return refuse('already-merged');
    if (leaving.erased || remaining.erased) return refuse('player-erased');
    if (leaving.hasAccount) return refuse('has-account');
    const [moved, kept] = [await this.historyOf(playerId), await this.historyOf(into)];
    const forbidden = await this.checkAuthority(caller, [moved, kept]);
    if (forbidden) return forbidden;
    if (await this.features.adapterOf(OPPONENTS).haveMet(manager, moved.ids, kept.ids))
      return refuse('played-each-other');

    const type = remaining.hasAccount ? 'AccountLinked' : 'PlayersMerged';
    stream.append([{ type, data: { playerId, into } }]);
    unit.write(
      ...officialsLogRows(
        caller,
        'merged-players',
        playerId,
        changesOf({ player: playerId }, { player: into }),
      ),
      ...(await this.followUpRows(moved)),
    );
    const seen = { player: summaryOf(leaving, moved), into: summaryOf(remaining, kept) };
    return { ...seen, version: previewVersionOf(seen) };
  }

  async undo(unit: Unit, caller: Caller, playerId: string): Promise<Refusal | null> {
    const { stream, merges } = await openMerges(unit);
    const merge = merges.get(playerId);
    if (!merge) return refuse('not-merged');
    const history = await this.historyOf(playerId);
    const forbidden = await this.checkAuthority(caller, [history]);
    if (forbidden) return forbidden;
    stream.append([{ type: 'MergeUndone', data: { playerId } }]);
    unit.write(
      ...officialsLogRows(
        caller,
        'undid-merge',
        playerId,
        changesOf({ player: merge.into }, { player: playerId }),
      ),
      ...(await this.followUpRows(history)),
    );
    const parted = history.ids.filter((id) => leadsThrough(merges, id, playerId));
    const keeper = this.modules.get(this.features.adapterOf(ENTRY_KEEPER), { strict: false });
    return keeper.restoreEntries(unit, { ids: history.ids, parted, mergedAt: merge.time });
  }

  private historyOf(playerId: string): Promise<PlayerHistory> {
    return historyOf(this.database.manager, this.features, playerId);
  }

  /** A merge moves ratings and entries, so a director may touch only their own tournaments. */
  private async checkAuthority(
    caller: Caller,
    people: readonly PlayerHistory[],
  ): Promise<Refusal | null> {
    const directed = await this.staff.tournamentsOf(caller, 'direct');
    const isOwn = ({ outsideTournaments, tournaments }: PlayerHistory): boolean =>
      !outsideTournaments && tournaments.every((id) => directed.includes(id));
    return directed === 'all' || people.every(isOwn)
      ? null
      : refuse('forbidden', {
          reason: 'needs-admin',
          detail: 'They have results or entries outside your tournaments. Ask an admin',
        });
  }

  private async followUpRows({ ids }: PlayerHistory): Promise<RowChange[]> {
    const rows: RowChange[] = [];
    for (const rowsFor of this.features.adaptersOf(ON_MERGE))
      rows.push(...(await rowsFor(this.database.manager, ids)));
    return rows;
  }
}
