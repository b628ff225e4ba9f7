import { Any, Raw, type EntityManager } from 'typeorm';
import { SharedGame } from '../games/index.js';
import { idFrom } from '../platform/index.js';
import { InvitationEntity } from './invitation.entity.js';

/** Fixed in advance, so that the last two to accept cannot make two games. */
export function gameIdOf(invitationId: string): string {
  return idFrom(`invitation ${invitationId}`);
}

/** The invitation's game, if it has been created. */
export async function createdGameId(manager: EntityManager, id: string): Promise<string | null> {
  return (await manager.findOneBy(SharedGame, { id: gameIdOf(id) }))?.id ?? null;
}

export async function withoutGames<Row extends { id: string }>(
  manager: EntityManager,
  invitations: readonly Row[],
): Promise<Row[]> {
  if (invitations.length === 0) return [];
  const ids = invitations.map(({ id }) => gameIdOf(id));
  const created = new Set((await manager.findBy(SharedGame, { id: Any(ids) })).map(({ id }) => id));
  return invitations.filter(({ id }) => !created.has(gameIdOf(id)));
}

export function isFull({ players, seats }: InvitationEntity): boolean {
  return players.length >= seats;
}

export function hasExpired(invitation: InvitationEntity): boolean {
  return !isFull(invitation) && invitation.expiresAt <= new Date();
}

/** Others wait for the end of the manager's transaction, so that no seat is taken twice. */
export function lockInvitation(
  manager: EntityManager,
  id: string,
): Promise<InvitationEntity | null> {
  return manager.findOne(InvitationEntity, { where: { id }, lock: { mode: 'pessimistic_write' } });
}

export async function deleteOldInvitations(manager: EntityManager): Promise<void> {
  const expiresAt = Raw((column) => `${column} < now() - interval '30 days'`);
  await manager.delete(InvitationEntity, { expiresAt });
}
