import type {
  Arrangement,
  DisqualificationTerms,
  DraftedRound,
  EntrantNumber,
  EntrantStatus,
  Entry,
  PairedRound,
  PairedTable,
  RoundAddress,
  SentResult,
  TableAddress,
  TournamentRules,
  TournamentStaff,
} from './events.js';

export interface PublishedRound extends PairedRound {
  readonly publishedAt: string;
  /** Every result was in, when that was last looked at. */
  readonly completed: boolean;
}

export interface DivisionState {
  readonly rounds: readonly PublishedRound[];
  /** Of the round after the last. */
  readonly draft: (DraftedRound & { readonly version: number }) | null;
}

export interface RivalSlip {
  readonly gameId: string;
  readonly by: string | null;
  readonly time: string;
  readonly scores: readonly number[];
}

/** A disqualification, or with no terms its undoing. */
export interface Sanction {
  readonly entrant: EntrantNumber;
  readonly terms: DisqualificationTerms | null;
  /** What undoing it brings back. */
  readonly statusBefore: EntrantStatus;
  readonly reasonHash: string | null;
  readonly by: string | null;
  readonly time: string;
}

/** It holds no score: each result is in the stream of its game. */
export interface TournamentState {
  readonly version: number;
  readonly createdAt: string;
  readonly director: string;
  readonly staff: TournamentStaff;
  readonly rules: TournamentRules;
  readonly entrants: readonly Entry[];
  readonly lastNumber: EntrantNumber;
  readonly divisions: readonly DivisionState[];
  readonly rivalSlips: readonly RivalSlip[];
  /** From players' phones, oldest first, until their round is complete. */
  readonly sentResults?: readonly (SentResult & { readonly time: string })[];
  /** Oldest first. An entrant's last one holds. */
  readonly sanctions?: readonly Sanction[];
  readonly finalRanks: readonly (readonly [EntrantNumber, number])[] | null;
  readonly cancelled: boolean;
}

export interface TournamentGame extends TableAddress {
  readonly gameId: string;
  /** Seat by seat. */
  readonly entrants: readonly EntrantNumber[];
}

export function roundsPaired({ divisions }: TournamentState): number {
  return Math.max(...divisions.map(({ rounds }) => rounds.length));
}

export function tournamentStatus(
  state: TournamentState,
): 'planned' | 'running' | 'finished' | 'cancelled' {
  if (state.cancelled) return 'cancelled';
  if (state.finalRanks) return 'finished';
  return roundsPaired(state) > 0 ? 'running' : 'planned';
}

export function entryOf(state: TournamentState, entrant: EntrantNumber): Entry | undefined {
  return state.entrants.find(({ number }) => number === entrant);
}

export function sanctionOf(state: TournamentState, entrant: EntrantNumber): Sanction | undefined {
  return state.sanctions?.findLast((sanction) => sanction.entrant === entrant);
}

/** Null for an entrant who is not disqualified. */
export function disqualificationOf(
  state: TournamentState,
  entrant: EntrantNumber,
): DisqualificationTerms | null {
  return sanctionOf(state, entrant)?.terms ?? null;
}

export function roundAt(state: TournamentState, at: RoundAddress): PublishedRound | undefined {
  return state.divisions[at.division - 1]?.rounds[at.round - 1];
}

export function tableAt(state: TournamentState, at: TableAddress): PairedTable | undefined {
  return roundAt(state, at)?.tables[at.table - 1];
}

/** Those who have a game to play: nobody, when forfeits leave fewer than two. */
export function playersAt({ entrants, forfeits }: PairedTable): EntrantNumber[] {
  const present = entrants.filter((entrant) => !forfeits.includes(entrant));
  return present.length < 2 ? [] : present;
}

/** Undefined at a table where nobody has a game to play. */
export function gameAt(state: TournamentState, at: TableAddress): TournamentGame | undefined {
  const paired = tableAt(state, at);
  const entrants = paired ? playersAt(paired) : [];
  if (!paired || entrants.length === 0) return undefined;
  const { division, round, table } = at;
  return { division, round, table, gameId: paired.gameId, entrants };
}

export function seatedIn({ tables, byes }: Arrangement): EntrantNumber[] {
  return [...tables.flatMap(({ entrants }) => entrants), ...byes.map(({ entrant }) => entrant)];
}

export function everPaired({ divisions }: TournamentState): Set<EntrantNumber> {
  return new Set(divisions.flatMap(({ rounds }) => rounds.flatMap(seatedIn)));
}

/** Every slip asks several times, and leaves the divisions as they are. */
const knownGames = new WeakMap<TournamentState['divisions'], readonly TournamentGame[]>();

/** The games that count. One that was replaced is no longer among them. */
export function gamesOf({ divisions }: TournamentState): TournamentGame[] {
  const games = knownGames.get(divisions) ?? gamesIn(divisions);
  knownGames.set(divisions, games);
  return [...games];
}

function gamesIn(divisions: TournamentState['divisions']): TournamentGame[] {
  return divisions.flatMap(({ rounds }, division) =>
    rounds.flatMap(({ tables }, round) =>
      tables.flatMap((table, at) => {
        const entrants = playersAt(table);
        const address = { division: division + 1, round: round + 1, table: at + 1 };
        return entrants.length > 0 ? [{ gameId: table.gameId, entrants, ...address }] : [];
      }),
    ),
  );
}

/** The hall's number for a division's table 1. */
export function firstTableOf({ rules }: TournamentState, division: number): number {
  return rules.firstTables?.[division - 1] ?? 1;
}
