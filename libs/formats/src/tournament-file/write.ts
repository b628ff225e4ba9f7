import { DEFAULT_SCORING_RULES, type ScoringRules } from '@istaka/tournament';
import type { Separator } from '../sheets/write-csv.js';
import { writeResultsCsv } from '../sheets/write-results.js';
import { writeTou } from '../tou/write.js';
import { writeTsh } from '../tsh/write.js';
import type { TournamentFile, TournamentFormat, Writing } from './file.js';

export interface WritingOptions {
  /** Left out, the file's own, or else the usual ones. */
  readonly rules?: ScoringRules;
  /** For CSV. Turkish Excel expects a semicolon. */
  readonly separator?: Separator;
}

/** The text is to be saved as UTF-8. */
export function writeTournamentFile(
  file: TournamentFile,
  format: TournamentFormat,
  { rules = file.rules ?? DEFAULT_SCORING_RULES, separator = ',' }: WritingOptions = {},
): Writing {
  switch (format) {
    case 'tsh':
      return writeTsh(file, rules);
    case 'tou':
      return writeTou(file, rules);
    case 'csv':
      return writeResultsCsv(file, rules, separator);
  }
}
