import type { Account } from '@istaka/contracts';
import { redirect } from 'next/navigation';
import { load } from '../../api/server.js';
import { logInPath } from './next-path.js';
import { currentSession } from './queries.js';

/** Who is logged in, in a server component. */
export async function currentAccount(): Promise<Account | null> {
  return (await load(currentSession)).account;
}

/** Sends a stranger to log in and a guest to sign up, and either back to `path` afterwards. */
export async function requireAccount(path: string, { guests = false } = {}): Promise<Account> {
  const account = (await currentAccount()) ?? redirect(logInPath(path));
  return account.guest && !guests ? redirect(logInPath(path, '/signup')) : account;
}
