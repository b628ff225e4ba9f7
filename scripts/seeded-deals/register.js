// For `node --import`: the built service then takes its ids and seeds from the stand-in.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register('./resolve.js', import.meta.url);
