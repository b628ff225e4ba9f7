// What `istaka rebuild` does, timed from the inside so that loading Node's modules is left out.
import { readSettings, rebuildReadModels } from '@istaka/api';
import { millisecondsOf } from './statistics.js';
import { peakKilobytes } from './peak-memory.js';

const database = { url: process.env['DATABASE_URL'] ?? '', engine: 'postgres' } as const;
const ms = await millisecondsOf(() => rebuildReadModels({ ...readSettings({}), database }));
console.log(`Rebuilt in ${String(ms)} ms and ${String(peakKilobytes())} kB`);
