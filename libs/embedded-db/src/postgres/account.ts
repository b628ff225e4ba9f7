import { spawnSync } from 'node:child_process';
import { lchownSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface Account {
  uid: number;
  gid: number;
}

function accountNamed(name: string): Account | undefined {
  const [uid, gid] = ['-u', '-g'].map((flag) =>
    Number(spawnSync('id', [flag, name], { encoding: 'utf8' }).stdout),
  );
  return uid && gid ? { uid, gid } : undefined;
}

/**
 * PostgreSQL refuses to run as root. For root, this hands `folder` to an ordinary account, unless
 * one owns it already, and returns that account.
 */
export function handToOrdinaryAccount(folder: string): Account | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const { uid, gid } = statSync(folder);
  if (uid !== 0) return { uid, gid };

  const account = accountNamed('postgres') ?? accountNamed('nobody');
  if (!account) throw new Error('PostgreSQL cannot run as root: start Istaka as an ordinary user.');
  // The folder itself goes last, so that an interrupted handover is done again.
  for (const entry of [...readdirSync(folder, { recursive: true, encoding: 'utf8' }), '.']) {
    lchownSync(join(folder, entry), account.uid, account.gid);
  }
  return account;
}
