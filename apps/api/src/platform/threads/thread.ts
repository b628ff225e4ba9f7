import { parentPort, workerData } from 'node:worker_threads';
import { runHere, type InputOf, type TaskName } from './tasks.js';

const { name, input } = workerData as { name: TaskName; input: InputOf<TaskName> };
parentPort?.postMessage(await runHere(name, input));
