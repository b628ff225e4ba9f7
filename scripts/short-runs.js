// For `node --import`: tunes V8 for a process that lives for seconds. By default it spends a fifth
// of such a life optimizing code that has nearly finished, which only an idle core hides.
import { setFlagsFromString } from 'node:v8';
import { isMainThread } from 'node:worker_threads';

// Later versions of V8 name the first flag differently, and complain of one that they do not know.
if (isMainThread && process.versions.node.startsWith('20.')) {
  setFlagsFromString('--interrupt-budget=1000000');
  setFlagsFromString('--semi-space-growth-factor=8');
}
