import { ArrayContains, IsNull, type EntityManager } from 'typeorm';
import { isInWaitingGame } from '../games/index.js';
import { InvitationEntity } from './invitation.entity.js';
import { OfferEntity } from './lobby/offer.entity.js';
import { isKept } from './lobby/stored-offers.js';
import { RematchEntity } from './rematches/rematch.entity.js';
import { stillStands } from './rematches/stored-rematches.js';
import { gameIdOf, withoutGames } from './stored-invitations.js';

const MOST_READ = 100;

/** The games that may be coming for one player. */
export interface Prospects {
  readonly offerId: string | null;
  /** They wait for others to accept or to join. */
  readonly expectsGame: boolean;
  /** By the id of its game, each of the latest invitations in which they have a seat. */
  readonly invitationIds: ReadonlyMap<string, string>;
  /** The rematches that wait for their answer. */
  readonly rematches: readonly Pick<RematchEntity, 'gameId' | 'players' | 'askedAt'>[];
}

/** It reads in the order in which a wish becomes a game, so none slips between two reads. */
export async function prospectsOf(manager: EntityManager, playerId: string): Promise<Prospects> {
  const players = ArrayContains([playerId]);
  const offer = await manager.findOneBy(OfferEntity, { hostId: playerId, ...isKept() });
  const asked = await manager.findBy(RematchEntity, {
    players,
    declinedBy: IsNull(),
    ...stillStands(),
  });
  const invitations = await manager.find(InvitationEntity, {
    select: { id: true, expiresAt: true },
    where: { players },
    order: { expiresAt: 'DESC' },
    take: MOST_READ,
  });
  const unexpired = invitations.filter(({ expiresAt }) => expiresAt > new Date());
  const unanswered = asked.filter(({ agreed, players }) => agreed.length < players.length);
  return {
    offerId: offer?.id ?? null,
    expectsGame:
      offer !== null ||
      unanswered.length > 0 ||
      (await withoutGames(manager, unexpired)).length > 0 ||
      (await isInWaitingGame(manager, playerId)),
    invitationIds: new Map(invitations.map(({ id }) => [gameIdOf(id), id])),
    rematches: unanswered.filter(({ agreed }) => !agreed.includes(playerId)),
  };
}
