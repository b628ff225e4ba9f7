import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

const FROZEN = resolve(__dirname, '../../../../../frozen');

export const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

export function frozenVersions(): string[] {
  return readdirSync(FROZEN).filter((name) => /^\d/.test(name));
}

export function filesOf(version: string) {
  const folder = join(FROZEN, version);
  return {
    /** The first release's lies at the top. */
    openApi: join(version === '0.1.0' ? FROZEN : folder, 'openapi.json'),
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

export function refuseToOverwrite(file: string) {
  if (existsSync(file) && !process.env.FREEZE_OVERWRITE)
    throw new Error(`${file} exists. If this version was never released, add --overwrite.`);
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
