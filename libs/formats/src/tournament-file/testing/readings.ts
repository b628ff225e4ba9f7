import { standingsOf } from '@istaka/tournament';
import { readTournamentFile } from '../read.js';

/** `3 wrong-value`, for each problem of a refused file or each warning of a read one. */
export const remarksOf = (reading) =>
  (reading.ok ? reading.warnings : reading.problems).map(({ line, code }) => `${line} ${code}`);

export function fileOf(source: Uint8Array | string, name = '') {
  const reading = readTournamentFile(source, name);
  if (!reading.ok) throw new Error(remarksOf(reading).join(', '));
  return reading.file;
}

export const figuresOf = (division, rules?) =>
  standingsOf(division, rules)
    .map(({ rank, name, wins, losses, spread }) => `${rank} ${name} ${wins}-${losses} ${spread}`)
    .sort();
