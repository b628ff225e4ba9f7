// Node would otherwise find and load some 2,000 modules at every start of the API or a worker.
import { build } from 'esbuild';
import { dirname, join, relative } from 'node:path';
import { writeIfChanged } from './compile.js';

/** As deep in `dist` as platform/threads.js, which finds the threads' files from its own place. */
const BUNDLE = 'apps/api/dist/bundle/index.js';

const LEFT_OUTSIDE = [
  // These read files that lie beside their own.
  '@istaka/default-lexicon',
  'piscina',
  'swagger-ui-dist',
  // A process has one of each, and the command loads them too.
  '@istaka/supervisor',
  'pg',
  // Only some processes load these.
  '@fastify/http-proxy',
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

/** The tests of the built product replace values in these files. */
const keepReplaceableApart = {
  name: 'replaceable',
  setup({ onResolve }) {
    onResolve({ filter: /\/(game-randomness|hash-costs)\.js$/ }, ({ path, resolveDir }) => ({
      path: relative(dirname(BUNDLE), join(resolveDir, path)).replaceAll('\\', '/'),
      external: true,
    }));
  },
};

/** Writes the API and its packages as one file, which is what `@istaka/api` loads. */
export async function bundleService() {
  const { outputFiles } = await build({
    entryPoints: ['apps/api/dist/index.js'],
    outfile: BUNDLE,
    write: false,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // Nest and TypeORM know classes by name, and a migration's name is stored.
    keepNames: true,
    external: LEFT_OUTSIDE,
    plugins: [keepReplaceableApart],
    // The packages that are CommonJS call it for Node's own modules.
    banner: {
      js: "const require = (await import('node:module')).createRequire(import.meta.url);",
    },
  });
  writeIfChanged(BUNDLE, outputFiles[0].text);
}
