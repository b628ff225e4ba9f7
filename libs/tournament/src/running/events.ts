// These shapes are stored, hashed and signed. Changing one needs a new schema version and an
// upcaster. They hold outcomes and ids: never a name, and nothing to be worked out again.
import type { GameSettings } from '@istaka/rules';
import type { Award, TableSize, UnplayedKind } from '../division.js';
import type { ByeReason, GibsonRule, PairingSystem } from '../pairing/pairing.js';
import type { PlayoffRevision, PlayoffRound, PlayoffRules } from '../playoff/playoff.js';
import type { LostGameSpread, TieBreak } from '../standings/scoring-rules.js';
import type { DraftedRace } from './drafted-race.js';

/** Unique in the tournament, and never given out twice. It is what a slip carries. */
export type EntrantNumber = number;
export type EntrantStatus = 'registered' | 'checked-in' | 'withdrawn';
export type RoundSystem = PairingSystem | 'manual';

interface RoundAward extends Award {
  readonly wins: 0 | 0.5 | 1;
}

export interface TournamentRules {
  readonly startsOn: string;
  readonly mode: 'board' | 'online';
  readonly rated: boolean;
  readonly lexicon: string;
  readonly game: GameSettings;
  readonly tableSize: TableSize;
  readonly rounds: readonly {
    readonly system: RoundSystem;
    readonly avoidRematches: boolean;
    readonly avoidClubmates?: boolean;
  }[];
  readonly bye: RoundAward;
  readonly forfeitWin: RoundAward;
  readonly forfeitLoss: RoundAward;
  readonly spreadCap: number | null;
  /** A tournament of 0.1.0 has none, which is `scores`. */
  readonly lostGameSpread?: LostGameSpread;
  /** By division, the number that the hall gives its table 1. One that is left out starts at 1. */
  readonly firstTables?: readonly number[];
  readonly tieBreaks: readonly TieBreak[];
  readonly gibson: GibsonRule | null;
  /** It follows the last of `rounds`, in each division. */
  readonly playoff?: PlayoffRules;
  readonly selfRegistration: boolean;
  /** The official rating list that seeds those who are on it. */
  readonly seedingList?: string;
}

export interface TournamentStaff {
  readonly assistants: readonly string[];
  readonly referees: readonly string[];
}

export interface Entry {
  readonly number: EntrantNumber;
  readonly playerId: string;
  readonly division: number;
  readonly status: EntrantStatus;
  readonly rating: number;
  /** The rating was typed, so the player's own never replaces it. */
  readonly seededByHand: boolean;
}

export interface DisqualificationTerms {
  /** `forfeit` makes each game that they played a forfeit win for its opponent, in the standings. */
  readonly games: 'stand' | 'forfeit';
  /** Whether those games go on counting in the ratings, as they were played. */
  readonly rated: boolean;
}

/** An imported file gives no reason. */
interface Reasoned {
  readonly entrant: EntrantNumber;
  readonly reasonHash: string | null;
}

export interface Figures {
  readonly scores: readonly number[];
  readonly places: readonly number[];
}

export interface Broadcast {
  /** How many turns later a rack is shown. Null shows none before the end. */
  readonly rackDelay: number | null;
}

/** What one player says that the scores were, seat by seat. */
export interface SentResult {
  readonly gameId: string;
  readonly entrant: EntrantNumber;
  readonly scores: readonly number[];
}

export interface PairedTable {
  /** Fixed here, so that retries and rival slips meet in one stream. */
  readonly gameId: string;
  /** In order of play. None, at a table that a reseating left empty. */
  readonly entrants: readonly EntrantNumber[];
  readonly forfeits: readonly EntrantNumber[];
  readonly starterUnknown?: boolean;
  /** An imported result whose places go against its scores. It holds while those scores do. */
  readonly ruled?: Figures;
  readonly broadcast?: Broadcast | null;
}

export interface GivenBye {
  readonly entrant: EntrantNumber;
  readonly reason: ByeReason;
  /** What an imported file says that the round was worth. */
  readonly award?: Partial<Award> & { readonly kind: UnplayedKind };
}

export interface Arrangement<Table = PairedTable> {
  readonly tables: readonly Table[];
  readonly byes: readonly GivenBye[];
  readonly resting: readonly EntrantNumber[];
}

export interface PairedRound<Table = PairedTable> extends Arrangement<Table> {
  readonly system: RoundSystem;
  readonly gibsonized: readonly EntrantNumber[];
  readonly penalties?: readonly { readonly entrant: EntrantNumber; readonly spread: number }[];
  readonly playoff?: PlayoffRound<EntrantNumber>;
}

export interface DraftedRound extends PairedRound<readonly EntrantNumber[]> {
  readonly standingsAfter: number | 'latest';
  /** A hash of what it was paired from. */
  readonly basis: string;
  readonly race?: DraftedRace;
}

export interface RoundAddress {
  readonly division: number;
  readonly round: number;
}

export interface TableAddress extends RoundAddress {
  readonly table: number;
}

interface Happened<Type extends string, Data> {
  readonly type: Type;
  readonly data: Readonly<Data>;
}

export type TournamentEvent =
  | Happened<'TournamentCreated', { director: string; rules: TournamentRules; divisions: number }>
  | Happened<'RulesChanged', { rules: TournamentRules; divisions: number }>
  | Happened<'StaffNamed', TournamentStaff>
  | Happened<'EntrantsAdded', { entrants: readonly Entry[]; divisions: number }>
  | Happened<'EntrantsChanged', { entrants: readonly Entry[] }>
  | Happened<'EntrantRemoved', { entrant: EntrantNumber }>
  | Happened<'EntrantDisqualified', Reasoned & { terms: DisqualificationTerms }>
  | Happened<'DisqualificationUndone', Reasoned>
  | Happened<'RoundDrafted', RoundAddress & { draft: DraftedRound }>
  | Happened<'DraftDiscarded', RoundAddress>
  | Happened<'RoundPublished', RoundAddress & { pairing: PairedRound }>
  | Happened<'RoundUnpublished', RoundAddress>
  | Happened<
      'RoundReseated',
      RoundAddress &
        Omit<Arrangement, 'tables'> & { tables: readonly (PairedTable & { table: number })[] }
    >
  | Happened<'ForfeitsSet', TableAddress & { forfeits: readonly EntrantNumber[]; gameId: string }>
  | Happened<'TableOpened', TableAddress & { gameId: string }>
  | Happened<'BroadcastSet', TableAddress & { broadcast: Broadcast | null }>
  | Happened<'ResultSent', TableAddress & SentResult>
  | Happened<'SlipAccepted', TableAddress & { gameId: string }>
  | Happened<'RivalSlipEntered', TableAddress & { gameId: string; scores: readonly number[] }>
  | Happened<'RivalSlipsCleared', TableAddress & { gameId: string }>
  | Happened<'RoundCompleted', RoundAddress>
  | Happened<
      'PlayoffReviewed',
      { division: number; decision: 'keep' | 'redraw'; revision: PlayoffRevision<EntrantNumber> }
    >
  | Happened<'TournamentFinished', { ranks: readonly (readonly [EntrantNumber, number])[] }>
  | Happened<'TournamentCancelled', Record<string, never>>
  | Happened<'TournamentReopened', Record<string, never>>;

export type StampedTournamentEvent = TournamentEvent & {
  readonly version: number;
  readonly time: string;
  readonly actor: string | null;
};
