import '../short-runs.js';
import { TestEnvironment } from 'jest-environment-node';
import { AsyncLocalStorage } from 'node:async_hooks';
import { runInContext } from 'node:vm';

// Not Date or the timers, which Jest's fake clock replaces.
const BUILT_INS = `Array, ArrayBuffer, BigInt, Boolean, Buffer, Error, Float64Array, Function,
  Int32Array, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol,
  Uint8Array, Uint16Array, Uint32Array, WeakMap, WeakSet, isFinite, isNaN, parseInt`;

const storagesInUse = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storagesInUse.add(this);
  return run.apply(this, args);
};

export default class QuickEnvironment extends TestEnvironment {
  constructor(...args) {
    super(...args);
    // Each use of a global is a slow call out of Jest's sandbox. A constant of its name is not.
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }

  /** Jest leaves a storage on for each test file, and each one slows every later promise. */
  async teardown() {
    for (const storage of storagesInUse) storage.disable();
    storagesInUse.clear();
    await super.teardown();
  }
}
