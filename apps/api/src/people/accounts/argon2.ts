// WebAssembly, because the native module needs a C++ runtime that Windows does not come with.
import { argon2id, argon2Verify } from 'hash-wasm';
import { randomBytes } from 'node:crypto';
import type { HASH_COSTS } from './hash-costs.js';

export function makeHash(input: { password: string } & typeof HASH_COSTS): Promise<string> {
  return argon2id({ ...input, salt: randomBytes(16), outputType: 'encoded' });
}

export function checkHash(attempt: { hash: string; password: string }): Promise<boolean> {
  return argon2Verify(attempt);
}
