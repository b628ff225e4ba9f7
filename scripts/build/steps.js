import { resolve } from 'node:path';
import { install, lacksPackages } from './install.js';
import { runProgram } from './progress.js';
import { compiledProjects, filesUnder, isCheck, readJson, SITE } from './projects.js';
import { stamped } from './stamps.js';

const DECLARATION = /\.d\.ts$|\.tsbuildinfo$/;
const NOT_SOURCE = /\/(node_modules|dist|\.next|next-env\.d\.ts)$|\.md$/;

const sourcesOf = (folders) => [
  'package-lock.json',
  'tsconfig.base.json',
  ...['scripts/build', ...folders].flatMap((folder) => filesUnder(folder, NOT_SOURCE)),
];
const builtFilesOf = (projects) =>
  projects.flatMap(({ folder }) => filesUnder(`${folder}/dist`, DECLARATION));

/** Loaded only now, since the step before may have installed its packages. */
async function compileAll(projects) {
  const { compile } = await import('./compile.js');
  await Promise.all(projects.map(compile));
}

function service(projects) {
  return stamped('service', {
    title: 'Compiling the service and the word list',
    inputs: () => sourcesOf(projects.map(({ folder }) => folder)),
    outputs: () => builtFilesOf(projects),
    async run() {
      await compileAll(projects);
      const { bundleService } = await import('./bundle.js');
      await Promise.all([bundleService(), runProgram('libs/default-lexicon/dist/build.js', [])]);
    },
  });
}

function checks(projects) {
  return stamped('checks', {
    title: 'Compiling the benchmarks and the chaos run',
    inputs: () => sourcesOf(projects.map(({ folder }) => folder)),
    outputs: () => builtFilesOf(projects),
    run: () => compileAll(projects),
  });
}

function site() {
  return stamped('site', {
    title: 'Building the site',
    inputs: () => sourcesOf([SITE, 'libs']),
    outputs: () => filesUnder(`${SITE}/.next`, /\.next\/(cache|dev|types|trace.*)$/),
    run: () => runProgram(resolve('node_modules/next/dist/bin/next'), ['build'], SITE),
  });
}

function types() {
  const flags = ['run-many', '--target=types', '--output-style=static-failures-only'];
  const nx = () => `node_modules/nx/${readJson('node_modules/nx/package.json').bin.nx}`;
  return stamped('types', {
    title: 'Checking the types',
    inputs: () => ['nx.json', 'scripts/api-types.js', ...sourcesOf(['apps', 'libs'])],
    outputs: () =>
      [SITE, ...compiledProjects().map(({ folder }) => folder)].flatMap((folder) =>
        filesUnder(`${folder}/dist`, /\.js(on)?$|\.tsbuildinfo$/),
      ),
    run: () => runProgram(nx(), flags),
  });
}

/** What is left to do, for the flags of scripts/build.js. */
export function stepsFor({ product, 'no-site': noSite, types: withTypes }) {
  const projects = compiledProjects();
  const builds = [
    service(projects.filter((project) => !isCheck(project))),
    !product && checks(projects.filter(isCheck)),
    !noSite && site(),
    withTypes && types(),
  ].filter(Boolean);
  const wanted = { withTestTools: !product };
  // Installing removes the stamps.
  return lacksPackages(wanted)
    ? [{ title: 'Installing packages', run: () => install(wanted) }, ...builds]
    : builds.filter(({ isDone }) => !isDone);
}
