import { inThread } from '../../platform/index.js';
import { checkHash, makeHash } from './argon2.js';

const FILE = 'people/accounts/argon2.js';
const checkInThread = inThread(FILE, checkHash);

export const hashPassword = inThread(FILE, makeHash);

/** With no hash it takes as long, so that the time does not tell whether an account exists. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  // No account has the empty password, and the library throws on it.
  if (password === '') return false;
  if (hash !== undefined) return checkInThread({ hash, password });
  await hashPassword(password);
  return false;
}
