import { readFileSync, readdirSync } from 'node:fs';
import ts from 'typescript';

const SETTLE_MS = 200;

/** The projects that tsc builds, each after those that it imports. */
function projectsInOrder() {
  const folders = ['libs', 'apps'].flatMap((kind) =>
    readdirSync(kind).map((name) => `${kind}/${name}`),
  );
  const manifests = folders.map((folder) => ({
    folder,
    ...JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')),
  }));
  const ordered = new Set();
  const visit = ({ folder, scripts, peerDependencies = {} }) => {
    manifests.filter(({ name }) => name in peerDependencies).forEach(visit);
    if (scripts?.build === 'tsc') ordered.add(folder);
  };
  manifests.forEach(visit);
  return [...ordered];
}

/** Compiles each project as it changes. Calls `onBuilt` at first, and whenever new code is written. */
export function watchSources(onBuilt) {
  let timer;
  const announce = () => {
    clearTimeout(timer);
    timer = setTimeout(onBuilt, SETTLE_MS);
  };
  const host = ts.createSolutionBuilderWithWatchHost(
    ts.sys,
    undefined,
    undefined,
    () => {},
    () => {},
  );
  host.writeFile = (path, text) => {
    ts.sys.writeFile(path, text);
    if (path.endsWith('.js')) announce();
  };
  ts.createSolutionBuilderWithWatch(host, projectsInOrder(), {}).build();
  announce();
}
