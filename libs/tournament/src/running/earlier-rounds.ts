import type { Division, Entrant } from '../division.js';
import { qualifyingRounds } from '../playoff/playoff.js';
import { asOfRound } from '../standings/standings.js';
import { divisionOf, type GameResults } from './results.js';
import { seatedIn, type PublishedRound, type TournamentState } from './state.js';

function fieldOf(round: PublishedRound): string[] {
  return [...seatedIn(round), ...round.resting].map(String);
}

/**
 * The division when that round was over, with the field that it had then: whoever left later is still
 * ranked, and whoever came later is not there yet. For the latest round, that is today's field.
 */
export function divisionAfterRound(
  state: TournamentState,
  number: number,
  round: number,
  results: GameResults,
): Division {
  const division = asOfRound(divisionOf(state, number, results), round);
  const rounds = state.divisions[number - 1]?.rounds ?? [];
  // A playoff seats only a few, so the field stays that of the last round before it.
  const played = rounds.slice(0, Math.min(round, qualifyingRounds(rounds)));
  const last = played.at(-1);
  if (!last || round >= rounds.length) return division;
  const [present, known] = [
    new Set(fieldOf(last)),
    new Set(rounds.slice(0, round).flatMap(fieldOf)),
  ];
  // But a withdrawal concedes a match, so for its own players the round itself counts.
  const own = rounds[round - 1] ?? last;
  const [seeds, stillThere] = [own.playoff?.seeds.map(String) ?? [], fieldOf(own)];
  const hadLeft = ({ id, withdrawn = false }: Entrant): boolean =>
    seeds.includes(id) ? withdrawn && !stillThere.includes(id) : !present.has(id);
  const entrants = division.entrants
    .filter(({ id }) => known.has(id))
    .map((entrant) => ({ ...entrant, withdrawn: entrant.disqualified ?? hadLeft(entrant) }));
  return { ...division, entrants };
}
