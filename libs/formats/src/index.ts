export type { GcgFailure, GcgGame, GcgPlayer, GcgReading, GcgWarning } from './gcg/game.js';
export { readLastRacks, type GcgRack } from './gcg/last-racks.js';
export { readGcg } from './gcg/read.js';
export { playWords } from './gcg/write-play.js';
export { canonicalGcg, writeGcg, type GcgDialect } from './gcg/write.js';
export { findDuplicates, type Duplicate } from './sheets/duplicates.js';
export { readEntrants, type EntrantRow } from './sheets/entrants.js';
export { scanResults, type ResultRow } from './sheets/results.js';
export { writeCsv, type Separator } from './sheets/write-csv.js';
export { writeTable, type CsvColumn } from './sheets/write-table.js';
export type {
  ExportLoss,
  ReadingOptions,
  TournamentFile,
  TournamentFormat,
  TournamentReading,
  Writing,
} from './tournament-file/file.js';
export { PROBLEM_CODES } from './tournament-file/problems.js';
export type { FileProblem, ProblemCode, Reading } from './tournament-file/problems.js';
export { readTournamentFile } from './tournament-file/read.js';
export { writeTournamentFile, type WritingOptions } from './tournament-file/write.js';
