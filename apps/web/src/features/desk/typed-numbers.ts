import type { ScoreLine } from '@istaka/contracts';

/** The whole numbers of a line, or null if it holds anything else. */
export function numbersIn(line: string): number[] | null {
  const parts = line
    .replaceAll('−', '-')
    .split(/[\s,;]+/)
    .filter(Boolean);
  return parts.every((part) => /^[-+]?\d{1,5}$/.test(part)) ? parts.map(Number) : null;
}

/** Reads `7 412 15 388`: an entrant and their score, for two to four players. */
export function slipIn(line: string): ScoreLine[] | null {
  const numbers = numbersIn(line) ?? [];
  if (![4, 6, 8].includes(numbers.length)) return null;
  const lines = numbers.flatMap((entrant, at) =>
    at % 2 ? [] : { entrant, score: numbers[at + 1] ?? 0 },
  );
  return lines.every(({ entrant, score }) => entrant > 0 && Math.abs(score) <= 9999) ? lines : null;
}

/** Reads a table a line, each of two to four entrants. */
export function tablesIn(text: string): number[][] | null {
  const tables = text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => numbersIn(line) ?? []);
  const isTable = (table: number[]): boolean =>
    table.length >= 2 && table.length <= 4 && table.every((entrant) => entrant > 0);
  return tables.every(isTable) ? tables : null;
}
