// Writes the JSON Schemas of a record and a receipt into docs/. Run it from the root, after a build.
import { jsonSchemas } from '../dist/json-schema.js';
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

for (const [name, schema] of Object.entries(jsonSchemas())) {
  const filepath = `docs/${name}`;
  const options = { ...(await resolveConfig(filepath)), filepath };
  writeFileSync(filepath, await format(JSON.stringify(schema), options));
}
