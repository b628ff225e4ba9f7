import type { Projection, RowChange } from '@istaka/event-store';
import {
  gamesOf,
  roundAt,
  roundsPaired,
  tournamentStatus,
  type TournamentEvent,
  type TournamentState,
} from '@istaka/tournament';
import { upsertsInto } from '../platform/index.js';
import { TOURNAMENT } from './tournament.aggregate.js';
import { TournamentEntity, type Listing } from './tournament.entity.js';

const TOURNAMENTS = upsertsInto(TournamentEntity, [
  'id',
  'status',
  'startsOn',
  'desk',
  'referees',
  'players',
  'awaitedGames',
  'listing',
  'state',
]);

function listingOf(state: TournamentState): Listing {
  const { startsOn, mode, selfRegistration, rounds } = state.rules;
  return {
    startsOn,
    mode,
    status: tournamentStatus(state),
    selfRegistration,
    entrants: state.entrants.length,
    roundsPlanned: rounds.length,
    roundsPaired: roundsPaired(state),
  };
}

function rowOf(id: string, state: TournamentState): RowChange {
  const listing = listingOf(state);
  const games = listing.mode === 'online' ? gamesOf(state) : [];
  return TOURNAMENTS.row({
    id,
    status: listing.status,
    startsOn: listing.startsOn,
    desk: [state.director, ...state.staff.assistants],
    referees: state.staff.referees,
    players: state.entrants.map(({ playerId }) => playerId),
    awaitedGames: games.flatMap((game) => (roundAt(state, game)?.completed ? [] : game.gameId)),
    listing,
    state: { ...state, version: 0 },
  });
}

export const TOURNAMENTS_PROJECTION: Projection<TournamentState, TournamentEvent> = {
  name: 'tournaments',
  version: 2,
  aggregate: TOURNAMENT,
  readModels: [{ table: TOURNAMENTS, streamColumn: 'id' }],
  project: (id, state, events) =>
    events.every(({ type }) => type === 'SlipAccepted') ? [] : [rowOf(id, state)],
};
