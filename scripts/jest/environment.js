import '../short-runs.js';
import { TestEnvironment } from 'jest-environment-node';
import { runInContext } from 'node:vm';

// Not Date or the timers, which Jest's fake clock replaces.
const BUILT_INS = `Array, ArrayBuffer, BigInt, Boolean, Buffer, Error, Float64Array, Function,
  Int32Array, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol,
  Uint8Array, Uint16Array, Uint32Array, WeakMap, WeakSet, isFinite, isNaN, parseInt`;

/** Each use of a global is a slow call out of Jest's sandbox. A constant of its name is not. */
export default class QuickBuiltIns extends TestEnvironment {
  constructor(...args) {
    super(...args);
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
