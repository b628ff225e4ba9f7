import type { Engine } from '../data-folder.js';
import { findPostgres } from '../postgres/binaries.js';

type Describe = (name: string, body: () => void) => void;

/** A `describe` that skips aloud on a machine without `program`, and fails there in CI. */
export function describeWhenFound(program: string, isFound: () => unknown): Describe {
  return (name, body) => {
    if (isFound()) return describe(name, body);
    if (process.env.CI) {
      return test(name, () => {
        throw new Error(`${program} was not found, and CI skips nothing.`);
      });
    }
    process.stderr.write(`Skipped, as ${program} was not found: ${name}\n`);
    describe.skip(name, body);
  };
}

/** For tests whose `createTestDatabase` must be real PostgreSQL, such as those of races. */
export const describeOnPostgres = describeWhenFound(
  'PostgreSQL',
  () => process.env.TEST_DATABASE_URL || findPostgres(),
);

/** For tests that start an embedded database of their own. */
export function describeOnEngine(engine: Engine): Describe {
  return describeWhenFound('PostgreSQL', () => engine === 'pglite' || findPostgres());
}
