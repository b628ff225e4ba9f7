import type { Division, ScoringRules } from '@istaka/tournament';
import type { Reading } from './problems.js';

/** An event as a file holds it. A reader gives each entrant their number in the file as an id. */
export interface TournamentFile {
  readonly name?: string;
  /** As 2026-03-04. */
  readonly date?: string;
  readonly divisions: readonly Division[];
  /** Only our own CSV states these two. Without rules, the usual ones apply. */
  readonly rules?: ScoringRules;
  /** Before any playoff. */
  readonly plannedRounds?: number;
}

export type TournamentReading = Reading<{ readonly file: TournamentFile }>;

export interface ReadingOptions {
  /** `.t` and `.TOU` bytes are Latin-1, whose ð, ý and þ are ğ, ı and ş in a Turkish file. */
  readonly latin1?: boolean;
}

export const TOURNAMENT_FORMATS = ['tsh', 'tou', 'csv'] as const;
export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];

export const MOST_PLAYERS = 5000;
export const MOST_ROUNDS = 200;
/** Players times rounds, over all divisions: a few rows can name a very large table. */
export const MOST_RESULTS = MOST_PLAYERS * MOST_ROUNDS;
/** For a file that names none. */
export const DEFAULT_DIVISION = 'A';

const REFUSALS = {
  'large-table': 'the format cannot hold a table of three or four; export CSV',
  'several-divisions': 'a .t file holds one division',
  'date-needed': 'a .TOU file needs the date of the event',
  'results-missing': 'a .TOU file cannot hold a game that has no result yet',
  'score-out-of-range': 'a .TOU file cannot hold a score over 999 or under -999',
};

/** What a written file does not say, so that it may give other standings when it is read. */
export type ExportLoss =
  | 'spread-cap'
  | 'rulings'
  | 'bye-values'
  | 'penalties'
  | 'withdrawals'
  | 'names'
  | 'tie-breaks'
  | 'playoff'
  | 'clubs'
  | 'disqualifications';

export type Writing =
  | { readonly ok: true; readonly text: string; readonly losses: ExportLoss[] }
  | { readonly ok: false; readonly code: keyof typeof REFUSALS; readonly message: string };

export function refusal(code: keyof typeof REFUSALS): Writing {
  return { ok: false, code, message: REFUSALS[code] };
}

export function written(text: string, lost: Partial<Record<ExportLoss, boolean>>): Writing {
  const isLost = (loss: string): loss is ExportLoss => Reflect.get(lost, loss) === true;
  return { ok: true, text, losses: Object.keys(lost).filter(isLost) };
}
