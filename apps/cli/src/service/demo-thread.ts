import { fillDemo, type Settings } from '@istaka/api';
import { workerData } from 'node:worker_threads';

await fillDemo(workerData as Settings);
