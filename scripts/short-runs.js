// For `node --import`: saves CPU time in a process that lives for seconds, on a busy machine.
import fs from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { isMainThread } from 'node:worker_threads';

/** By default V8 spends a fifth of such a life optimizing code that has nearly finished. */
function optimizeLater() {
  setFlagsFromString('--interrupt-budget=1000000');
}

/** Node reads each ES module in four trips to its thread pool, and the service has 1,500. */
function readModulesAtOnce() {
  const { readFile } = fs.promises;
  const isModule = (file) => file instanceof URL && /\.m?js$/.test(file.pathname);
  fs.promises.readFile = async (file, options) =>
    isModule(file) ? fs.readFileSync(file, options) : readFile(file, options);
}

// Both are measured on Node 20 only, and later versions of V8 would complain of the flag.
if (isMainThread && process.versions.node.startsWith('20.')) {
  optimizeLater();
  readModulesAtOnce();
}
