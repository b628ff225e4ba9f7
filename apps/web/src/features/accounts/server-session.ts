import type { Account } from '@istaka/contracts';
import { redirect } from 'next/navigation';
import { load } from '../../api/server.js';
import { logInPath } from './next-path.js';
import { currentSession } from './queries.js';

/** Who is logged in, in a server component. */
export async function currentAccount(): Promise<Account | null> {
  return (await load(currentSession)).account;
}

/** Sends a visitor to log in, and back to `path` afterwards. */
export async function requireAccount(path: string): Promise<Account> {
  return (await currentAccount()) ?? redirect(logInPath(path));
}
