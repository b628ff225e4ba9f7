// Writes the types that the site's calls are checked against, from the API's OpenAPI document.
import { describeApi } from '@istaka/api';
import { RULES_TYPE_DESCRIPTIONS } from '@istaka/contracts';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import openapiTypes, { astToString } from 'openapi-typescript';
import ts from 'typescript';

const file = new URL('../apps/web/dist/openapi.d.ts', import.meta.url);

/** The document leaves the rules library's objects open, so their types come from the library. */
function rulesTypeOf({ description }) {
  const [name] =
    Object.entries(RULES_TYPE_DESCRIPTIONS).find(([, text]) => text === description) ?? [];
  return name && ts.factory.createTypeReferenceNode(`RulesTypes['${name}']`);
}

const types = astToString(
  await openapiTypes(await describeApi(), {
    // A request may leave out a field that has a default.
    defaultNonNullable: false,
    inject: "import type { RulesTypes } from '@istaka/contracts';",
    transform: rulesTypeOf,
  }),
);

if (!existsSync(file) || readFileSync(file, 'utf8') !== types) {
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, types);
}
