import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';

const SOURCE = join(__dirname, '..');
const NOT_SHIPPED = /\.(test|samples|freeze)\.ts$|testing/;

/** The service's source files, each with its module. */
export function sourceFiles() {
  return readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && name.includes(sep) && !NOT_SHIPPED.test(name))
    .map((name) => ({ name, path: join(SOURCE, name), module: name.split(sep)[0]! }));
}
