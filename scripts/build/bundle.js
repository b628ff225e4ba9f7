// Node would otherwise find and load some 2,000 modules at every start of the API or a worker.
import { build } from 'esbuild';
import { readdirSync, rmSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { writeIfChanged } from './compile.js';

/** As deep in `dist` as platform/threads.js, which finds the threads' files from its own place. */
const FOLDER = 'apps/api/dist/bundle';

const LEFT_OUTSIDE = [
  // These read files that lie beside their own.
  '@istaka/default-lexicon',
  'piscina',
  'swagger-ui-dist',
  // A process has one of each, and the command loads them too.
  '@istaka/supervisor',
  'pg',
  'reflect-metadata',
  // Only a process on Redis loads it.
  'ioredis',
  // Nest asks for these only for features that Istaka does not use.
  '@fastify/multipart',
  '@fastify/static',
  '@fastify/view',
  '@nestjs/microservices',
  '@nestjs/platform-express',
  '@nestjs/websockets',
  'class-transformer',
  'class-validator',
];

/**
 * Each gets a file of its own. Reading one file of 7.5 MB has glibc keep 12 MB more for good, in the
 * process whose allocator we cannot tune.
 */
const LARGE_PACKAGES = [
  '@nestjs/core',
  '@nestjs/swagger',
  'bullmq',
  'fastify',
  'hash-wasm',
  'rxjs',
  'typeorm',
  'zod',
];

/** Decorators need the first before they run, and CommonJS packages call `require` for Node's modules. */
const START_OF_EACH_FILE = `import 'reflect-metadata';
import { createRequire as requireAt } from 'node:module';
const require = requireAt(import.meta.url);`;

/** The tests of the built product replace values in these files. */
const keepReplaceableApart = {
  name: 'replaceable',
  setup({ onResolve }) {
    onResolve({ filter: /\/(game-randomness|hash-costs)\.js$/ }, ({ path, resolveDir }) => ({
      path: relative(FOLDER, join(resolveDir, path)).replaceAll('\\', '/'),
      external: true,
    }));
  },
};

/** V8 keeps a file's text, at two bytes a letter if one needs it. esbuild leaves those of patterns. */
const inAscii = (code) =>
  code.replace(/\P{ASCII}/gu, (letter) =>
    letter.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

/**
 * To keep names, esbuild redefines `name` on each closure that is made, which took 4% of a move.
 * Only a class or a function that it has renamed needs that.
 */
const namingOnlyTheRenamed = (code) =>
  code.replace(/var __name=\s*\(target,value\)=>/, '$&!target.name||target.name===value?target:');

/** Joins the API and its packages into the files that `@istaka/api` loads. */
export async function bundleService() {
  const { outputFiles } = await build({
    entryPoints: [
      { in: 'apps/api/dist/index.js', out: 'index' },
      ...LARGE_PACKAGES.map((name) => ({ in: name, out: basename(name) })),
    ],
    outdir: FOLDER,
    // What is imported later, such as the proxy to the site, gets a file of its own.
    splitting: true,
    write: false,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // Nest and TypeORM know classes by name, and a migration's name is stored.
    keepNames: true,
    minifyWhitespace: true,
    lineLimit: 200,
    // As strings, their letters can be escaped.
    supported: { 'template-literal': false },
    external: LEFT_OUTSIDE,
    plugins: [keepReplaceableApart],
    banner: { js: START_OF_EACH_FILE },
  });
  for (const { path, text } of outputFiles)
    writeIfChanged(path, inAscii(namingOnlyTheRenamed(text)));
  const written = outputFiles.map(({ path }) => basename(path));
  for (const name of readdirSync(FOLDER)) if (!written.includes(name)) rmSync(join(FOLDER, name));
}
