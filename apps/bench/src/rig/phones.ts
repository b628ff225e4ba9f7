// A hall's phones, in a process of their own, so that their time is not in the desk's figures.
import { Pool } from 'undici';
import { millisecondsOf } from './statistics.js';

export interface Asked {
  readonly errors: number;
  /** To each phone. */
  readonly bytes: number;
  readonly milliseconds: number;
}

const [count = '', url = '', ...paths] = process.argv.slice(2);
const phones = Number(count);
const pool = new Pool(url, { connections: phones, headersTimeout: 0 });
const seen = { errors: 0, bytes: 0 };

async function ask(): Promise<void> {
  for (const path of paths) {
    const headers = { 'accept-encoding': 'gzip' };
    const { statusCode, body } = await pool.request({ method: 'GET', path, headers });
    for await (const chunk of body as AsyncIterable<Buffer>) seen.bytes += chunk.length / phones;
    if (statusCode !== 200) seen.errors++;
  }
}

console.log('Asking');
const milliseconds = await millisecondsOf(() =>
  Promise.all(Array.from({ length: phones }, () => ask().catch(() => seen.errors++))),
);
console.log(JSON.stringify({ ...seen, milliseconds } satisfies Asked));
await pool.close();
