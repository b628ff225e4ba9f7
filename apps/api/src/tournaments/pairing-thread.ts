import { pairRound, type PairingTask } from '@istaka/tournament';
import { parentPort, workerData } from 'node:worker_threads';

const { division, request } = workerData as PairingTask;
parentPort?.postMessage(pairRound(division, request));
