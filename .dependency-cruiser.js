import order from './module-order.js';

const API = 'apps/api/src';
const SITE = 'apps/web/src';
const TESTS = '\\.(test|samples|freeze|install)\\.ts$|/testing/';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const anyOf = (names) => `(?:${names.join('|')})`;

function rulesOf([root, layers]) {
  const unlisted = `(?!${anyOf(layers.flat())}/)[^/]+`;
  const modules = layers.map((names, at) =>
    at === layers.length - 2 ? [...names, unlisted] : names,
  );
  const anyModule = `^${root}/([^/]+)/`;
  // $1 is the importing module, as `from` captures it.
  const itself = `^${root}/$1/`;
  const entry = `^${root}/[^/]+/index\\.ts$`;
  return [
    ...modules.map((names, at) =>
      rule(
        'only-lower-layers',
        { path: `^${root}/(${names.join('|')})/` },
        { path: `^${root}/${anyOf(modules.slice(at).flat())}/`, pathNot: itself },
      ),
    ),
    rule('only-through-index', { path: anyModule }, { path: anyModule, pathNot: [itself, entry] }),
    rule('only-through-index', { pathNot: anyModule }, { path: anyModule, pathNot: entry }),
    // A file beside the modules has no layer, so it would be a way round the order.
    rule('no-file-outside-a-module', { path: anyModule }, { path: `^${root}/[^/]+$` }),
  ];
}

export default {
  forbidden: [
    ...Object.entries(order).flatMap(rulesOf),
    rule('no-cycle', {}, { circular: true }),
    rule('no-unresolved-import', {}, { couldNotResolve: true, path: '^\\.' }),
    rule(
      'entities-stay-private',
      { path: `^${API}/[^/]+/index\\.ts$` },
      { path: '\\.entity\\.ts$' },
    ),
    rule(
      'shared-code-knows-no-feature',
      { path: `^${SITE}/`, pathNot: `^${SITE}/(app|shell|features)/` },
      { path: `^${SITE}/features/` },
    ),
    rule(
      'wiring-stays-on-top',
      { path: `^${SITE}/`, pathNot: `^${SITE}/(app|shell)/` },
      { path: `^${SITE}/(app|shell)/` },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    exclude: TESTS,
    doNotFollow: '^(?!apps/[^/]+/src/)',
  },
};
