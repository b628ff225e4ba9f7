import type { Account } from '@istaka/contracts';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { AccountEntity } from './account.entity.js';

/** Without those of guests. */
export function accountsWithNames(manager: EntityManager): SelectQueryBuilder<AccountEntity> {
  return manager
    .createQueryBuilder(AccountEntity, 'account')
    .innerJoinAndSelect('account.player', 'player', 'NOT player.guest');
}

export function accountView(account: AccountEntity): Account {
  const { playerId, username, player, roles, suspended } = account;
  return { playerId, username, displayName: player.displayName, roles, suspended };
}

export async function findAccount(
  manager: EntityManager,
  where: { playerId: string } | { usernameKey: string },
): Promise<Account | null> {
  const account = await accountsWithNames(manager).where(where).getOne();
  return account && accountView(account);
}

export function hasAccounts(manager: EntityManager): Promise<boolean> {
  return manager.exists(AccountEntity);
}

export async function accountIds(manager: EntityManager): Promise<string[]> {
  return (await manager.find(AccountEntity, { select: { playerId: true } })).map(
    ({ playerId }) => playerId,
  );
}

export async function noticesReadUntil(manager: EntityManager, playerId: string): Promise<Date> {
  return (await manager.findOneBy(AccountEntity, { playerId }))?.inboxReadAt ?? new Date(0);
}

/** The mark never moves back, nor into the future. */
export async function markNoticesRead(
  manager: EntityManager,
  playerId: string,
  until: string,
): Promise<void> {
  await manager
    .createQueryBuilder()
    .update(AccountEntity, { inboxReadAt: () => 'greatest(inbox_read_at, least(:until, now()))' })
    .where({ playerId })
    .setParameters({ until })
    .execute();
}
