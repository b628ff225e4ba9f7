import ts from 'typescript';
import { bundleService } from '../build/bundle.js';
import { compile } from '../build/compile.js';
import { compiledProjects } from '../build/projects.js';

const SETTLE_MS = 200;

/** Each after those that it imports. */
function inOrder(projects) {
  const ordered = new Set();
  const visit = (project) => {
    projects.filter(({ name }) => name in (project.peerDependencies ?? {})).forEach(visit);
    ordered.add(project);
  };
  projects.forEach(visit);
  return [...ordered];
}

/** Checks and compiles each project as it changes. Calls `onBuilt` at first, and after each change. */
export function watchSources(onBuilt) {
  const projects = inOrder(compiledProjects());
  let building = Promise.resolve();
  const build = () => {
    building = building
      .then(() => Promise.all(projects.map(compile)))
      .then(bundleService)
      .then(onBuilt, (error) => console.error(error.message));
  };
  let timer;
  const buildSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(build, SETTLE_MS);
  };
  const quiet = () => {};
  const host = ts.createSolutionBuilderWithWatchHost(ts.sys, undefined, undefined, quiet, quiet);
  host.afterProgramEmitAndDiagnostics = buildSoon;
  const folders = projects.map(({ folder }) => folder);
  ts.createSolutionBuilderWithWatch(host, folders, {}).build();
  buildSoon();
}
