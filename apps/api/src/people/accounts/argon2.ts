// WebAssembly, because the native module needs a C++ runtime that Windows does not come with.
import { argon2id, argon2Verify } from 'hash-wasm';
import { randomBytes } from 'node:crypto';

/** A hash records its own costs, so these may change. The memory is in KiB. */
const COSTS = { memorySize: 19_456, iterations: 2, parallelism: 1, hashLength: 32 };

export function makeHash(password: string): Promise<string> {
  return argon2id({ ...COSTS, password, salt: randomBytes(16), outputType: 'encoded' });
}

export function checkHash(attempt: { hash: string; password: string }): Promise<boolean> {
  return argon2Verify(attempt);
}
