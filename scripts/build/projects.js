import { existsSync, readdirSync, readFileSync } from 'node:fs';

export const SITE = 'apps/web';

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The libs and apps that are compiled into a `dist` folder, each with its manifest. */
export function compiledProjects() {
  return ['libs', 'apps']
    .flatMap((kind) => readdirSync(kind).map((name) => `${kind}/${name}`))
    .filter((folder) => folder !== SITE && existsSync(`${folder}/package.json`))
    .map((folder) => ({ folder, ...readJson(`${folder}/package.json`) }))
    .filter(({ scripts }) => scripts?.types);
}

/** The benchmarks and the chaos run check the product, and are no part of it. */
export const isCheck = ({ folder }) => ['apps/bench', 'apps/chaos'].includes(folder);

const TEST_CODE = /\/testing$|\.(test|samples)\.ts$/;

/** Every file at or below `path`, without test code and what `skipped` matches. */
export function filesUnder(path, skipped = TEST_CODE) {
  if (!existsSync(path)) return [];
  return readdirSync(path, { withFileTypes: true }).flatMap((entry) => {
    const inner = `${path}/${entry.name}`;
    if (TEST_CODE.test(inner) || skipped.test(inner)) return [];
    return entry.isDirectory() ? filesUnder(inner, skipped) : [inner];
  });
}
