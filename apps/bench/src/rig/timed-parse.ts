// Reads one file as the kind that is named, and prints what that cost.
import { readFileSync } from 'node:fs';
import { FILE_KINDS, type Parsed } from './file-kinds.js';
import { peakKilobytes } from './peak-memory.js';

const ENOUGH_MS = 500;

const [name = '', file = ''] = process.argv.slice(2);
const kind = FILE_KINDS[name];
if (!kind) throw new Error(`No such kind of file: ${name}`);
const bytes = readFileSync(file);

// A small file is read many times. The mean counts, so that it too pays for collecting its garbage.
const [began, before] = [performance.now(), process.cpuUsage()];
const ok = kind.read(bytes);
let readings = 1;
for (; performance.now() - began < ENOUGH_MS; readings++) kind.read(bytes);
const { user, system } = process.cpuUsage(before);
const milliseconds = (user + system) / 1000 / readings;
const parsed: Parsed = { ok, milliseconds, megabytes: peakKilobytes() / 1024 };
console.log(JSON.stringify(parsed));
