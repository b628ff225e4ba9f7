// Next sends a page every client component that its imports reach, used or not, so a feature's
// index.ts would bring the whole feature along. This loader points each name that is
// imported from an index.ts at the file that defines it.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const INDEX_IMPORT = /^import \{([^}]*)\} from '(\.[^']*)\/index\.js';/gm;
// Relative imports end in .js here as in the rest of the workspace, and Turbopack looks no further.
const JS_ENDING = /((?:from |import[ (])'\.[^']*)\.js'/g;
const RE_EXPORT = /^export \{([^}]*)\} from '(\.[^']*)';/gm;

const namesIn = (list) =>
  list
    .split(',')
    .map((name) => name.trim())
    .filter((name) => name && !name.startsWith('type '));

function filesByName(index) {
  const reExports = [...readFileSync(index, 'utf8').matchAll(RE_EXPORT)];
  return new Map(reExports.flatMap(([, list, file]) => namesIn(list).map((name) => [name, file])));
}

function importDirectly(source, loader) {
  return source.replace(INDEX_IMPORT, (statement, list, folder) => {
    const index = join(loader.context, folder, 'index.ts');
    loader.addDependency(index);
    const files = filesByName(index);
    const imports = namesIn(list).map((name) => {
      const file = files.get(name.split(' as ')[0]);
      if (!file) throw new Error(`${index} needs a line "export { ${name} } from './…';"`);
      return `import { ${name} } from './${posix.join(folder, file)}';`;
    });
    // The lines below keep their numbers.
    return imports.join(' ') + statement.replace(/[^\n]/g, '');
  });
}

export default function load(source) {
  return importDirectly(source, this).replace(JS_ENDING, "$1'");
}
