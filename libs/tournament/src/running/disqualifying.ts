import { refuse, type Decision, type TournamentContext } from './decision.js';
import type { DisqualificationTerms, EntrantNumber, TournamentEvent } from './events.js';
import { owesResult } from './results.js';
import {
  disqualificationOf,
  entryOf,
  gamesOf,
  tableAt,
  type TournamentGame,
  type TournamentState,
} from './state.js';

export interface Disqualifying {
  readonly entrant: EntrantNumber;
  /** Null undoes the disqualification. */
  readonly terms: DisqualificationTerms | null;
  readonly reasonHash: string | null;
  /** Whoever asks, if they play in the tournament too. */
  readonly asker?: EntrantNumber | null;
}

export function gamesOfEntrant(state: TournamentState, entrant: EntrantNumber): TournamentGame[] {
  return gamesOf(state).filter(({ entrants }) => entrants.includes(entrant));
}

export function isRatingAnnulled(state: TournamentState, { entrants }: TournamentGame): boolean {
  return entrants.some((entrant) => disqualificationOf(state, entrant)?.rated === false);
}

/** Disqualifies, changes the terms, or undoes it. A game that has no result yet is forfeited. */
export function disqualify(
  state: TournamentState,
  { entrant, terms, reasonHash, asker }: Disqualifying,
  { results, newGameId }: TournamentContext,
): Decision {
  const entry = entryOf(state, entrant);
  if (!entry) return refuse('unknown-entrant', { entrants: [entrant] });
  if (asker && entryOf(state, asker)?.division === entry.division) return refuse('own-division');
  const current = disqualificationOf(state, entrant);
  if (current?.games === terms?.games && current?.rated === terms?.rated) return [];
  if (!terms) return [{ type: 'DisqualificationUndone', data: { entrant, reasonHash } }];

  const forfeited = gamesOfEntrant(state, entrant)
    .filter((game) => owesResult(game, results))
    .map(({ division, round, table }): TournamentEvent => {
      const at = { division, round, table };
      const { entrants = [], forfeits: absent = [] } = tableAt(state, at) ?? {};
      const forfeits = entrants.filter((each) => each === entrant || absent.includes(each));
      return { type: 'ForfeitsSet', data: { ...at, forfeits, gameId: newGameId() } };
    });
  return [{ type: 'EntrantDisqualified', data: { entrant, terms, reasonHash } }, ...forfeited];
}
