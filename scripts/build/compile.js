import { transformFile } from '@swc/core';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { filesUnder, readJson } from './projects.js';

/** SWC, because Nest needs the decorators' metadata, which esbuild does not write. */
function optionsFor(folder) {
  const { compilerOptions: given = {} } = readJson(`${folder}/tsconfig.json`);
  return {
    swcrc: false,
    module: { type: 'es6' },
    jsc: {
      target: 'es2023',
      parser: { syntax: 'typescript', decorators: true },
      transform: {
        legacyDecorator: given.experimentalDecorators ?? false,
        decoratorMetadata: given.emitDecoratorMetadata ?? false,
        useDefineForClassFields: given.useDefineForClassFields ?? true,
      },
    },
  };
}

/** A running server may be about to load the file, so one that is right is left alone. */
export function writeIfChanged(path, text) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Turns each file in `src` into one in `dist`, with no check of types. */
export async function compile({ folder }) {
  const options = optionsFor(folder);
  const sources = filesUnder(`${folder}/src`, /\.d\.ts$/);
  const outputOf = (source) => source.replace('/src/', '/dist/').replace(/\.ts$/, '.js');
  await Promise.all(
    sources.map(async (source) =>
      writeIfChanged(outputOf(source), (await transformFile(source, options)).code),
    ),
  );
  const outputs = new Set(sources.map(outputOf));
  for (const path of filesUnder(`${folder}/dist`, /\/bundle$/)) {
    if (path.endsWith('.js') && !outputs.has(path)) rmSync(path);
  }
}
