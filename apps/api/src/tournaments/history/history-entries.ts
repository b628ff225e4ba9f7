import type { HistoryFact, TournamentHistoryEntry } from '@istaka/contracts';
import type { EventStamp, GameEvent } from '@istaka/rules';
import {
  disagree,
  entryOf,
  playersAt,
  roundAt,
  sentFor,
  tableAt,
  type Arrangement,
  type Entry,
  type StampedTournamentEvent,
  type TournamentGame,
  type TournamentState,
} from '@istaka/tournament';
import { scoreLines } from '../score-lines.js';

/** An entry of the history, with only the fields that apply, and without its reason and names. */
export type PartialEntry = Pick<TournamentHistoryEntry, 'type'> &
  Partial<Omit<TournamentHistoryEntry, 'reason' | 'names'>> & { reasonHash?: string };

function entrantFact(entry: Entry | undefined): HistoryFact | null {
  if (!entry) return null;
  return { kind: 'entrant', status: entry.status, division: entry.division, rating: entry.rating };
}

function seatingFact(round: Arrangement | undefined, only?: readonly number[]): HistoryFact | null {
  if (!round) return null;
  return {
    kind: 'seating',
    tables: round.tables.flatMap(({ entrants }, at) =>
      entrants.length > 0 && (only?.includes(at + 1) ?? true) ? [entrants] : [],
    ),
    byes: round.byes.map(({ entrant }) => entrant),
    resting: round.resting,
  };
}

function scoresFact(
  entrants: readonly number[],
  scores: readonly number[],
  places: readonly number[] = [],
): HistoryFact {
  const seats = scoreLines(entrants, scores).map((line, seat) => ({
    ...line,
    place: places[seat] ?? null,
  }));
  return { kind: 'scores', seats };
}

/** Drafts are private, and an accepted slip gets its entry from its game. */
export function entriesOf(
  { type, data }: StampedTournamentEvent,
  before: TournamentState,
  after: TournamentState,
): PartialEntry[] {
  const where = 'round' in data ? { division: data.division, round: data.round } : {};
  const change = (
    fact: (state: TournamentState) => HistoryFact | null,
  ): Pick<PartialEntry, 'before' | 'after'> => ({ before: fact(before), after: fact(after) });
  switch (type) {
    case 'TournamentCreated':
      return [{ type: 'created', after: { kind: 'settings', settings: data.rules } }];
    case 'RulesChanged':
      return [
        {
          type: 'settings-changed',
          ...change(({ rules }) => ({ kind: 'settings', settings: rules })),
        },
      ];
    case 'StaffNamed':
      return [{ type: 'staff-changed', ...change(({ staff }) => ({ kind: 'staff', ...staff })) }];
    case 'EntrantsAdded':
      return [{ type: 'entrants-added', entrants: data.entrants.map(({ number }) => number) }];
    case 'EntrantsChanged':
      return data.entrants.map(({ number }) => ({
        type: 'entrant-changed',
        entrants: [number],
        ...change((state) => entrantFact(entryOf(state, number))),
      }));
    case 'EntrantRemoved':
      return [
        {
          type: 'entrant-removed',
          entrants: [data.entrant],
          before: entrantFact(entryOf(before, data.entrant)),
        },
      ];
    case 'EntrantDisqualified':
      return [{ type: 'entrant-disqualified', entrants: [data.entrant] }];
    case 'DisqualificationUndone':
      return [{ type: 'disqualification-undone', entrants: [data.entrant] }];
    case 'RoundPublished':
      return [{ type: 'round-published', ...where, after: seatingFact(data.pairing) }];
    case 'RoundUnpublished':
      return [{ type: 'round-unpublished', ...where, before: seatingFact(roundAt(before, data)) }];
    case 'RoundReseated': {
      const tables = data.tables.map(({ table }) => table);
      return [
        {
          type: 'reseated',
          ...where,
          ...change((state) => seatingFact(roundAt(state, data), tables)),
        },
      ];
    }
    case 'ForfeitsSet': {
      const forfeits = change((state) => ({
        kind: 'forfeits',
        entrants: tableAt(state, data)?.forfeits ?? [],
      }));
      return [
        {
          type: 'forfeits-changed',
          ...where,
          table: data.table,
          entrants: tableAt(after, data)?.entrants ?? [],
          ...forfeits,
        },
      ];
    }
    case 'RivalSlipEntered': {
      const { scores, ...game } = data;
      const table = tableAt(after, data);
      const entrants = table ? playersAt(table) : [];
      return [{ type: 'rival-slip', ...game, entrants, after: scoresFact(entrants, scores) }];
    }
    case 'ResultSent': {
      const differ = (state: TournamentState): boolean => disagree(sentFor(state, data.gameId));
      if (differ(before) || !differ(after)) return [];
      const entrants = tableAt(after, data)?.entrants ?? [];
      return [
        { type: 'players-disagreed', ...where, table: data.table, entrants, byPlayers: true },
      ];
    }
    case 'RivalSlipsCleared':
      return [{ type: 'rival-slips-cleared', ...data }];
    case 'PlayoffReviewed': {
      const type = data.decision === 'keep' ? 'playoff-kept' : 'playoff-redrawn';
      return [{ type, division: data.division, entrants: data.revision.seeds }];
    }
    case 'TournamentFinished':
      return [{ type: 'finished' }];
    case 'TournamentCancelled':
      return [{ type: 'cancelled' }];
    case 'TournamentReopened':
      return [{ type: 'reopened' }];
    case 'RoundDrafted':
    case 'DraftDiscarded':
    case 'TableOpened':
    case 'BroadcastSet':
    case 'SlipAccepted':
    case 'RoundCompleted':
      return [];
  }
}

/** Each time that a game's result came, changed or went. */
export function entriesOfGame(
  game: TournamentGame,
  events: readonly (GameEvent & EventStamp)[],
): PartialEntry[] {
  const entries: PartialEntry[] = [];
  let cause: PartialEntry | null = null;
  let settled: HistoryFact | null = null;
  let shown: HistoryFact | null = null;
  let source: Pick<PartialEntry, 'by' | 'byPlayers'> = {};
  for (const { type, data, time, actor: by } of events) {
    if (type === 'ResultAmended') cause = { type: 'result-amended', reasonHash: data.reasonHash };
    if (type === 'RulingMade') cause = { type: 'result-ruled', reasonHash: data.reasonHash };
    // The service declares no result, so one that has no account behind it came from the phones.
    if (type === 'GameEnded' && data.declared) source = { by, byPlayers: by === null };
    const common = { ...game, time, by, before: shown };
    if (type === 'GameSettled') {
      const { seats } = data;
      settled = scoresFact(
        game.entrants,
        seats.map(({ score }) => score),
        seats.map(({ place }) => place),
      );
      const how = shown ? cause : source;
      entries.push({ type: 'result-entered', ...common, ...how, after: settled });
      shown = settled;
    } else if (type === 'GameVoided' && (shown || data.reason === 'ruling')) {
      entries.push({ ...(data.reason === 'ruling' && cause), type: 'result-voided', ...common });
      shown = null;
    } else if (type === 'GameReinstated') {
      entries.push({ type: 'result-ruled', ...cause, ...common, after: settled });
      shown = settled;
    }
  }
  return entries;
}
