import type { Aggregate, Stream } from '@istaka/event-store';
import { evolveTournament, type TournamentEvent, type TournamentState } from '@istaka/tournament';
import { job } from '../platform/jobs/jobs.js';
import { TOURNAMENTS, projectTournament } from './tournaments.projection.js';

export type TournamentStream = Stream<TournamentState, TournamentEvent>;

export const TOURNAMENT: Aggregate<TournamentState, TournamentEvent> = {
  kind: 'tournament',
  evolve: evolveTournament,
  upcasters: {},
  readModels: [{ table: TOURNAMENTS, streamColumn: 'id' }],
  project: (id, state) => [projectTournament(id, state)],
  followUps: (_id, _state, events) =>
    events.some(({ type }) => type === 'RoundCompleted') ? [job('write-backup', {})] : [],
};
