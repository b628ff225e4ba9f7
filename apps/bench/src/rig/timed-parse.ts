// Reads one file as the kind that is named, and prints what that cost.
import { readFileSync } from 'node:fs';
import { FILE_KINDS, type Parsed } from './file-kinds.js';

const ENOUGH_MS = 300;

const [name = '', file = ''] = process.argv.slice(2);
const kind = FILE_KINDS[name];
if (!kind) throw new Error(`No such kind of file: ${name}`);
const bytes = readFileSync(file);

// A small file is read until the code is warm, and its fastest reading counts.
let [milliseconds, ok] = [Infinity, false];
for (const began = performance.now(); performance.now() - began < ENOUGH_MS;) {
  const start = performance.now();
  ok = kind.read(bytes);
  milliseconds = Math.min(milliseconds, performance.now() - start);
}
const parsed: Parsed = { ok, milliseconds, megabytes: process.resourceUsage().maxRSS / 1024 };
console.log(JSON.stringify(parsed));
