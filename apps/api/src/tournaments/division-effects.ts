import type { RulingPreview, StandingMove } from '@istaka/contracts';
import {
  entryOf,
  numberedQuestions,
  standingsIn,
  type GameResults,
  type TournamentState,
} from '@istaka/tournament';
import { isDeepStrictEqual } from 'node:util';

export interface Situation {
  readonly state: TournamentState;
  readonly results: GameResults;
}

export type DivisionEffects = Pick<RulingPreview, 'standings' | 'playoffQuestions'>;

function positionsIn(
  division: number,
  { state, results }: Situation,
): Map<number, StandingMove['after']> {
  return new Map(
    standingsIn(state, division, results).map(({ player, rank, wins, losses, spread }) => [
      Number(player),
      { rank, wins, losses, spread },
    ]),
  );
}

/** Whose rank or record moves, and what the director is newly asked about the playoff. */
export function divisionEffects(
  division: number,
  before: Situation,
  after: Situation,
): DivisionEffects {
  const were = positionsIn(division, before);
  const standings = [...positionsIn(division, after)].flatMap(([entrant, is]) => {
    const was = were.get(entrant);
    const entry = entryOf(after.state, entrant);
    if (!was || !entry || JSON.stringify(was) === JSON.stringify(is)) return [];
    return { entrant, playerId: entry.playerId, before: was, after: is };
  });
  const asked = numberedQuestions(before.state, division, before.results);
  const playoffQuestions = numberedQuestions(after.state, division, after.results).filter(
    (question) => !asked.some((earlier) => isDeepStrictEqual(earlier, question)),
  );
  return { standings, playoffQuestions };
}
