// Notices are read from the other modules as they stand, so an answered invitation leaves by itself.
import type { Notice } from '@istaka/contracts';
import type { EntityManager } from 'typeorm';
import { disputesOfPlayer } from '../corrections/index.js';
import { gamesToJoin } from '../games/index.js';
import { claimDecisionsOf } from '../people/index.js';
import type { Ratings } from '../ratings/index.js';

const LISTED_NOTICES = 50;

type BareNotice = Omit<Notice, 'unread'>;

const EMPTY = { gameId: null, disputeId: null, players: [], rating: null };

async function invitations(manager: EntityManager, playerId: string): Promise<BareNotice[]> {
  return (await gamesToJoin(manager, playerId, LISTED_NOTICES)).map(({ id, createdAt, seats }) => ({
    ...EMPTY,
    kind: 'invitation',
    time: createdAt,
    gameId: id,
    players: seats.map((seat) => seat.playerId),
  }));
}

async function disputesAndRulings(manager: EntityManager, playerId: string): Promise<BareNotice[]> {
  return (await disputesOfPlayer(manager, playerId)).flatMap(({ gameId, players, dispute }) => {
    const about = { ...EMPTY, gameId, disputeId: dispute.id, players };
    const notices = dispute.rulings.map(({ time }): BareNotice => ({
      ...about,
      kind: 'ruling',
      time,
    }));
    if (dispute.openedBy !== playerId)
      notices.push({ ...about, kind: 'dispute', time: dispute.openedAt });
    return notices;
  });
}

async function corrections(ratings: Ratings, playerId: string): Promise<BareNotice[]> {
  return (await ratings.correctionsOf(playerId, LISTED_NOTICES)).map(({ time, before, after }) => ({
    ...EMPTY,
    kind: 'rating-corrected',
    time: time.toISOString(),
    rating: { before, after },
  }));
}

async function claims(manager: EntityManager, playerId: string): Promise<BareNotice[]> {
  return (await claimDecisionsOf(manager, playerId, LISTED_NOTICES)).map((decision) => ({
    ...EMPTY,
    kind: decision.approved ? 'claim-approved' : 'claim-refused',
    time: decision.time.toISOString(),
    players: [decision.playerId],
  }));
}

export async function newestNotices(
  manager: EntityManager,
  ratings: Ratings,
  playerId: string,
): Promise<BareNotice[]> {
  const notices = [
    ...(await invitations(manager, playerId)),
    ...(await disputesAndRulings(manager, playerId)),
    ...(await corrections(ratings, playerId)),
    ...(await claims(manager, playerId)),
  ];
  return notices.sort((a, b) => Date.parse(b.time) - Date.parse(a.time)).slice(0, LISTED_NOTICES);
}
