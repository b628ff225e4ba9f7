import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program with the earliest of these names. */
export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}
