// A pattern that matches nothing passes everything. Prove on a scratch tree that each rule can fail.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const DEPCRUISE = pathOf('../node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
const CONFIG = pathOf('../.dependency-cruiser.js');

const api = (file) => `apps/api/src/${file}`;
const site = (file) => `apps/web/src/${file}`;
const feature = (file) => site(`features/${file}`);

/** The importing file, the imported file, and the rule that this breaks, if any. */
const IMPORTS = [
  [api('games/a'), api('games/inner/b')],
  [api('games/a'), api('people/index')],
  [api('index'), api('app/index')],
  [api('unlisted/a'), api('inbox/index')],
  [api('app/a'), api('unlisted/index')],
  [api('people/a.test'), api('games/a')],
  [api('people/testing/a'), api('games/a')],
  [api('people/a'), api('games/index'), 'only-lower-layers'],
  [api('imports/a'), api('corrections/index'), 'only-lower-layers'],
  [api('inbox/a'), api('unlisted/index'), 'only-lower-layers'],
  [api('unlisted/a'), api('app/index'), 'only-lower-layers'],
  [api('unlisted/a'), api('operations/index'), 'only-lower-layers'],
  [api('unlisted/a'), api('games-too/index'), 'only-lower-layers'],
  [api('ratings/a'), api('games/a'), 'only-through-index'],
  [api('ratings/a'), api('games/inner/index'), 'only-through-index'],
  [api('index'), api('games/a'), 'only-through-index'],
  [api('games/a'), api('loose'), 'no-file-outside-a-module'],
  [api('games/index'), api('games/game.entity'), 'entities-stay-private'],
  [api('games/a'), api('games/missing'), 'no-unresolved-import'],
  [api('games/hen'), api('games/egg')],
  [api('games/egg'), api('games/hen'), 'no-cycle'],
  [feature('games/a'), feature('players/index')],
  [feature('games/a'), site('ui/a')],
  [site('app/page'), feature('games/index')],
  [feature('players/a'), feature('games/index'), 'only-lower-layers'],
  [site('app/page'), feature('games/a'), 'only-through-index'],
  [site('ui/a'), feature('players/index'), 'shared-code-knows-no-feature'],
  [feature('games/a'), site('shell/a'), 'wiring-stays-on-top'],
];

const tree = realpathSync(mkdtempSync(join(tmpdir(), 'istaka-modules-')));

function append(file, text) {
  const path = join(tree, `${file}.ts`);
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, text);
}

const specifierOf = (from, to) => `./${posix.relative(posix.dirname(from), to)}.js`;

try {
  for (const [from, to] of IMPORTS) {
    // The compiler erases an import of types, and it must count all the same.
    append(from, `import type {} from '${specifierOf(from, to)}';\n`);
    if (!to.endsWith('missing')) append(to, '');
  }
  const command = [DEPCRUISE, api(''), site(''), '--config', CONFIG, '--output-type', 'json'];
  const { summary } = JSON.parse(execFileSync(process.execPath, command, { cwd: tree }));
  assert.deepEqual(
    summary.violations.map(({ from, rule }) => `${from} ${rule.name}`).sort(),
    IMPORTS.flatMap(([from, , rule]) => (rule ? `${from}.ts ${rule}` : [])).sort(),
  );
} finally {
  rmSync(tree, { recursive: true });
}
