import {
  readTournamentFile,
  type FileProblem,
  type ReadingOptions,
  type TournamentFile,
} from '@istaka/formats';
import { readInput, reportUnreadable, UnreadableInput } from './input.js';

export interface TournamentInput {
  readonly file: TournamentFile;
  readonly warnings: FileProblem[];
}

export const FILE_HELP = 'a tsh .t, a zip of a tsh event, a .TOU, or results as CSV or xlsx';
export const LATIN_1_HELP = 'read a .t or .TOU as Latin-1, for names such as Þórður';

/** Nothing, once every problem of a file that cannot be read has been reported. */
export async function readTournament(
  path: string,
  { latin1 }: ReadingOptions,
): Promise<TournamentInput | undefined> {
  const reading = readTournamentFile(await readInput(path), path, { latin1 });
  if (reading.ok) return reading;
  for (const { message, line } of reading.problems) {
    reportUnreadable(new UnreadableInput(path, message, line));
  }
  return undefined;
}

export function printWarnings(path: string, warnings: readonly FileProblem[]): void {
  for (const { line, message } of warnings) console.error(`${path}:${line}: warning: ${message}`);
}
