// Notices are read from the other modules as they stand, so an answered invitation leaves by itself.
import type { Notice } from '@istaka/contracts';
import type { EntityManager } from 'typeorm';
import { disputesConcerning, type Concerned } from '../corrections/index.js';
import { gamesToComeTo } from '../games/index.js';
import type { Prospects } from '../invitations/index.js';
import { claimDecisionsOf } from '../people/index.js';
import type { Ratings } from '../ratings/index.js';
import { sanctionsOfPerson } from '../tournaments/index.js';

const LISTED_NOTICES = 50;

type BareNotice = Omit<Notice, 'unread'>;

const EMPTY = {
  gameId: null,
  invitationId: null,
  disputeId: null,
  asOfficial: false,
  onAppeal: false,
  players: [],
  rating: null,
  tournament: null,
};

async function waitingGames(
  manager: EntityManager,
  playerId: string,
  { invitationIds }: Prospects,
): Promise<BareNotice[]> {
  const games = await gamesToComeTo(manager, playerId, LISTED_NOTICES);
  return games.map(({ id, createdAt, opening, seats }) => ({
    ...EMPTY,
    kind: opening ? 'game-started' : 'invitation',
    time: opening?.since ?? createdAt,
    gameId: id,
    invitationId: invitationIds.get(id) ?? null,
    players: seats.map((seat) => seat.playerId),
  }));
}

function rematches(prospects: Prospects): BareNotice[] {
  return prospects.rematches.map(({ gameId, players, askedAt }) => ({
    ...EMPTY,
    kind: 'rematch',
    time: askedAt.toISOString(),
    gameId,
    players,
  }));
}

/** A dispute, its rulings and its appeal. Nobody is told of what they did themselves. */
async function disputes(manager: EntityManager, reader: Concerned): Promise<BareNotice[]> {
  const isReader = (id: string | null): boolean => id !== null && reader.ids.includes(id);
  const found = await disputesConcerning(manager, reader, LISTED_NOTICES);
  return found.flatMap(({ gameId, players, dispute }) => {
    const asOfficial = !players.some(isReader);
    const about = { ...EMPTY, gameId, disputeId: dispute.id, players, asOfficial };
    const told = (
      kind: Notice['kind'],
      { by, time }: { by: string | null; time: string },
      onAppeal = false,
    ): BareNotice[] => (isReader(by) ? [] : [{ ...about, kind, time, onAppeal }]);
    return [
      ...dispute.rulings.flatMap((ruling, at) => told('ruling', ruling, at > 0)),
      ...dispute.notes.flatMap((note) => (note.kind === 'appeal' ? told('appeal', note) : [])),
      ...told('dispute', { by: dispute.openedBy, time: dispute.openedAt }),
    ];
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

async function sanctions(manager: EntityManager, { ids }: Concerned): Promise<BareNotice[]> {
  const found = await sanctionsOfPerson(manager, ids, LISTED_NOTICES);
  return found.map(({ disqualifies, time, tournament }) => ({
    ...EMPTY,
    kind: disqualifies ? 'disqualified' : 'disqualification-undone',
    time: time.toISOString(),
    tournament,
  }));
}

export async function newestNotices(
  manager: EntityManager,
  ratings: Ratings,
  playerId: string,
  concerned: Concerned,
  prospects: Prospects,
): Promise<BareNotice[]> {
  const notices = [
    ...(await waitingGames(manager, playerId, prospects)),
    ...rematches(prospects),
    ...(await disputes(manager, concerned)),
    ...(await corrections(ratings, playerId)),
    ...(await sanctions(manager, concerned)),
    ...(await claims(manager, playerId)),
  ];
  return notices.sort((a, b) => Date.parse(b.time) - Date.parse(a.time)).slice(0, LISTED_NOTICES);
}
