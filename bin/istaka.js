#!/usr/bin/env node
// Committed, so that npm can link the command before anything is built.
import './check-node.js';
import { existsSync, readFileSync } from 'node:fs';

const built = new URL('../apps/cli/dist/main.js', import.meta.url);
if (!existsSync(built)) {
  console.error('Istaka is not built yet. Run "npm run build" in its folder.');
  process.exit(2);
}

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const { main } = await import(built.href);
await main(process.argv, version);
