import type { ListedTournament } from '@istaka/contracts';
import { defineTable, type RowChange } from '@istaka/event-store';
import type { GameEvent, GameState } from '@istaka/rules';
import {
  gamesOf,
  roundAt,
  roundsPaired,
  tournamentStatus,
  type TournamentState,
} from '@istaka/tournament';
import { job } from '../platform/jobs/jobs.js';

export type Listing = Omit<ListedTournament, 'id' | 'name' | 'venue'>;

interface TournamentRow {
  id: string;
  status: Listing['status'];
  starts_on: string;
  desk: readonly string[];
  referees: readonly string[];
  players: readonly string[];
  /** The online games of the rounds that are not yet complete. */
  awaited_games: readonly string[];
  listing: Listing;
  state: TournamentState;
}

export const TOURNAMENTS = defineTable<TournamentRow>(
  'tournaments',
  ['id', 'status', 'starts_on', 'desk', 'referees', 'players', 'awaited_games', 'listing', 'state'],
  ['id'],
);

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

export function projectTournament(id: string, state: TournamentState): RowChange {
  const listing = listingOf(state);
  const games = listing.mode === 'online' ? gamesOf(state) : [];
  return TOURNAMENTS.row({
    id,
    status: listing.status,
    starts_on: listing.startsOn,
    desk: [state.director, ...state.staff.assistants],
    referees: state.staff.referees,
    players: state.entrants.map(({ playerId }) => playerId),
    awaited_games: games.flatMap((game) => (roundAt(state, game)?.completed ? [] : game.gameId)),
    listing,
    state,
  });
}

/** An online game tells its tournament that it is over. A slip goes through the tournament anyway. */
export function tournamentJobs({ setup }: GameState, events: readonly GameEvent[]): RowChange[] {
  if (setup.kind !== 'online' || setup.origin?.kind !== 'tournament') return [];
  const isOver = events.some(({ type }) => type === 'GameSettled' || type === 'GameVoided');
  return isOver ? [job('follow-tournament', { tournamentId: setup.origin.id })] : [];
}

/** Those with a no-show to record, or with every result of their open rounds in. */
export const UNFOLLOWED_TOURNAMENTS = `
  SELECT id AS "tournamentId" FROM tournaments WHERE awaited_games <> '{}' AND (
    SELECT bool_and(games.status IN ('settled', 'void')) OR bool_or(view ->> 'voidReason' = 'lapsed')
    FROM games WHERE games.id = ANY(awaited_games))`;
