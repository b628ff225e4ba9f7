import { readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

const FROZEN = resolve(__dirname, '../../../../../frozen');
export const API_SNAPSHOT = join(FROZEN, 'openapi.json');

export const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

export function frozenVersions(): string[] {
  return readdirSync(FROZEN).filter((name) => /^\d/.test(name));
}

export function filesOf(version: string) {
  const folder = join(FROZEN, version);
  return {
    folder,
    backup: join(folder, 'istaka.backup'),
    /** Who can log in, what the API told them, and the photo and the live game to look for. */
    expected: join(folder, 'expected.json'),
    records: join(folder, 'records'),
    words: join(folder, 'words.txt'),
  };
}

export function thisVersion(): string {
  return readJson(join(FROZEN, '../package.json')).version;
}

/** JSON with a line for each entry down to `depth`, which keeps it short and its changes legible. */
export function linesOf(value: any, depth: number): string {
  if (depth === 0 || typeof value !== 'object' || !value || Array.isArray(value))
    return JSON.stringify(value);
  const entries = Object.entries(value).map(
    ([key, inner]) => `${JSON.stringify(key)}: ${linesOf(inner, depth - 1)}`,
  );
  return `{\n${entries.join(',\n')}\n}`;
}
