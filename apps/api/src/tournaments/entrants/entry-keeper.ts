import { EventStore, type Unit } from '@istaka/event-store';
import {
  evolveTournament,
  tournamentStatus,
  type Entry,
  type StampedTournamentEvent,
  type TournamentState,
} from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import type { UndoneMerge } from '../../people/index.js';
import { Database, type Refusal } from '../../platform/index.js';
import { StoredTournaments } from '../stored-tournaments.js';
import { TournamentWriter } from '../tournament-writer.js';
import { TOURNAMENT } from '../tournament.aggregate.js';
import { tournamentsEnteredBy } from './entrant-players.js';

function playingAmong(state: TournamentState | null, ids: readonly string[]): Entry[] {
  const entries = state?.entrants ?? [];
  return entries.filter(({ playerId, status }) => status !== 'withdrawn' && ids.includes(playerId));
}

/** The entries that left while the merge stood and the other person's stayed, as they were then. */
function entriesGivenUp(
  events: readonly StampedTournamentEvent[],
  { ids, parted, mergedAt }: UndoneMerge,
): Entry[] {
  const isParted = ({ playerId }: Entry): boolean => parted.includes(playerId);
  const givenUp = new Map<boolean, Entry>();
  let state: TournamentState | null = null;
  for (const event of events) {
    const before = playingAmong(state, ids);
    state = evolveTournament(state, event);
    const after = playingAmong(state, ids);
    for (const entry of event.time < mergedAt ? [] : before) {
      const hasLeft = after.every(({ number }) => number !== entry.number);
      if (hasLeft && after.some((other) => isParted(other) !== isParted(entry)))
        givenUp.set(isParted(entry), entry);
    }
  }
  for (const entry of playingAmong(state, ids)) givenUp.delete(isParted(entry));
  return [...givenUp.values()];
}

@Injectable()
export class EntryKeeper {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly stored: StoredTournaments,
    private readonly writer: TournamentWriter,
  ) {}

  /** A tournament that is over stays as it is. */
  async restoreEntries(unit: Unit, merge: UndoneMerge): Promise<Refusal | null> {
    for (const id of await tournamentsEnteredBy(this.database.manager, [...merge.ids])) {
      const events = (await this.store.read(TOURNAMENT, id))?.events ?? [];
      for (const entry of entriesGivenUp(events, merge)) {
        const refusal = await this.restore(unit, id, entry);
        if (refusal) return refusal;
      }
    }
    return null;
  }

  private async restore(unit: Unit, id: string, entry: Entry): Promise<Refusal | null> {
    const tournament = await unit.open(TOURNAMENT, id);
    if (!tournament || !['planned', 'running'].includes(tournamentStatus(tournament.state)))
      return null;
    const open = { unit, tournament, context: await this.stored.context(tournament.state) };
    const { playerId, rating, seededByHand, status } = entry;
    const numberNow = (): number[] =>
      tournament.state.entrants.flatMap((each) => (each.playerId === playerId ? each.number : []));
    const division = Math.min(entry.division, tournament.state.divisions.length);
    const newcomers = numberNow().length > 0 ? [] : [{ playerId, division, rating, seededByHand }];
    return (
      (await this.writer.decide(open, { type: 'add-entrants', newcomers })) ??
      this.writer.decide(open, { type: 'change-entrants', entrants: numberNow(), status })
    );
  }
}
