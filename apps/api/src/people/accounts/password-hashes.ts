import { inThread } from '../../platform/index.js';
import { checkHash, makeHash } from './argon2.js';
import { HASH_COSTS } from './hash-costs.js';

const FILE = 'people/accounts/argon2.js';
const checkInThread = inThread(FILE, checkHash);
const makeInThread = inThread(FILE, makeHash);

export function hashPassword(password: string): Promise<string> {
  return makeInThread({ ...HASH_COSTS, password });
}

/** With no hash it takes as long, so that the time does not tell whether an account exists. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  // No account has the empty password, and the library throws on it.
  if (password === '') return false;
  if (hash !== undefined) return checkInThread({ hash, password });
  await hashPassword(password);
  return false;
}
