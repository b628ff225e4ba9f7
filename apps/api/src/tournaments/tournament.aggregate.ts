import { defineAggregate, type Stream } from '@istaka/event-store';
import { evolveTournament, type TournamentEvent, type TournamentState } from '@istaka/tournament';

export type TournamentStream = Stream<TournamentState, TournamentEvent>;

export const TOURNAMENT = defineAggregate<TournamentState, TournamentEvent>({
  kind: 'tournament',
  evolve: evolveTournament,
  upcasters: {},
});
