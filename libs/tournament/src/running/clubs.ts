import type { Clubs } from '../pairing/clubmates.js';
import type { TournamentContext } from './decision.js';
import type { TournamentState } from './state.js';

export function avoidsClubmatesNext(state: TournamentState, division: number): boolean {
  const paired = state.divisions[division - 1]?.rounds.length ?? 0;
  return state.rules.rounds[paired]?.avoidClubmates ?? false;
}

/** Those whom the division's next round is to keep apart. It holds no club's name. */
export function clubsToPart(
  state: TournamentState,
  division: number,
  { clubs }: TournamentContext,
): Clubs {
  if (!avoidsClubmatesNext(state, division)) return [];
  const members = new Map<string, string[]>();
  for (const entry of state.entrants) {
    const club = clubs?.get(entry.playerId);
    if (!club || entry.division !== division || entry.status !== 'checked-in') continue;
    members.set(club, [...(members.get(club) ?? []), String(entry.number)]);
  }
  return [...members.values()].filter(({ length }) => length > 1);
}
