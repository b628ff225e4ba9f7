import '../short-runs.js';
import { ModernFakeTimers } from '@jest/fake-timers';
import { ModuleMocker } from 'jest-mock';
import { AsyncLocalStorage } from 'node:async_hooks';

const storagesInUse = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storagesInUse.add(this);
  return run.apply(this, args);
};

/** Left on, the handlers of every earlier file would hear of each test, and keep their file in memory. */
function forgetJestRun() {
  for (const key of Object.getOwnPropertySymbols(globalThis)) {
    if (['EVENT_HANDLERS', 'JEST_STATE_SYMBOL'].includes(key.description))
      Reflect.deleteProperty(globalThis, key);
  }
}

/** Runs a test file among the worker's own globals, and then puts back those that Jest changes. */
export default class WorkerEnvironment {
  global = globalThis;
  moduleMocker = new ModuleMocker(globalThis);
  fakeTimers = null;
  #before = { console, exit: process.exit, exitCode: process.exitCode, env: { ...process.env } };

  constructor({ projectConfig }) {
    this.fakeTimersModern = new ModernFakeTimers({ config: projectConfig, global: globalThis });
  }

  exportConditions = () => ['node', 'node-addons'];
  getVmContext = () => globalThis;

  async setup() {}

  async teardown() {
    this.fakeTimersModern.dispose();
    const { console, env, ...ofProcess } = this.#before;
    globalThis.console = console;
    Object.assign(process, ofProcess);
    for (const name of Object.keys(process.env))
      if (!(name in env)) Reflect.deleteProperty(process.env, name);
    Object.assign(process.env, env);
    // Each storage that is left on slows every later promise.
    for (const storage of storagesInUse) storage.disable();
    storagesInUse.clear();
    forgetJestRun();
  }
}
