import { PGlite } from '@electric-sql/pglite';
import { workerData } from 'node:worker_threads';

await (await PGlite.create(String(workerData))).close();
