import { refuse, type Decision, type TournamentRefusal } from './decision.js';
import type { EntrantNumber, Entry } from './events.js';
import { disqualificationOf, entryOf, everPaired, type TournamentState } from './state.js';

export type Newcomer = Omit<Entry, 'number' | 'status'>;

export interface EntrantsChange extends Partial<Pick<Entry, 'status' | 'division' | 'rating'>> {
  readonly entrants: readonly EntrantNumber[];
}

/** Whoever is entered into a division that has started is standing at the desk. */
export function addEntrants(
  state: TournamentState,
  newcomers: readonly Newcomer[],
  divisions = state.divisions.length,
): Decision {
  if (newcomers.some(({ division }) => division > divisions)) return refuse('unknown-division');
  const players = new Set([...state.entrants, ...newcomers].map(({ playerId }) => playerId));
  if (players.size < state.entrants.length + newcomers.length) return refuse('duplicate-player');
  const entrants = newcomers.map((newcomer, at): Entry => {
    const isLate = Boolean(state.divisions[newcomer.division - 1]?.rounds.length);
    const status = isLate ? 'checked-in' : 'registered';
    return { ...newcomer, number: state.lastNumber + at + 1, status };
  });
  return entrants.length > 0 ? [{ type: 'EntrantsAdded', data: { entrants, divisions } }] : [];
}

/** Only undoing a disqualification brings its player back. */
export function refusalOfDisqualified(
  state: TournamentState,
  wanted: readonly EntrantNumber[],
): TournamentRefusal | null {
  const entrants = wanted.filter((entrant) => disqualificationOf(state, entrant));
  return entrants.length > 0 ? refuse('entrant-disqualified', { entrants }) : null;
}

export function changeEntrants(state: TournamentState, change: EntrantsChange): Decision {
  if ((change.division ?? 1) > state.divisions.length) return refuse('unknown-division');
  const paired = everPaired(state);
  const entrants: Entry[] = [];
  for (const number of new Set(change.entrants)) {
    const entry = entryOf(state, number);
    if (!entry) return refuse('unknown-entrant', { entrants: [number] });
    const { status = entry.status, division = entry.division, rating = entry.rating } = change;
    const isMoved = division !== entry.division || rating !== entry.rating;
    if (isMoved && paired.has(number)) return refuse('entrant-paired', { entrants: [number] });
    if (!isMoved && status === entry.status) continue;
    const barred = refusalOfDisqualified(state, [number]);
    if (barred) return barred;
    const seededByHand = entry.seededByHand || rating !== entry.rating;
    entrants.push({ ...entry, status, division, rating, seededByHand });
  }
  return entrants.length > 0 ? [{ type: 'EntrantsChanged', data: { entrants } }] : [];
}

export function removeEntrant(state: TournamentState, entrant: EntrantNumber): Decision {
  if (!entryOf(state, entrant)) return refuse('unknown-entrant', { entrants: [entrant] });
  if (everPaired(state).has(entrant)) return refuse('entrant-paired', { entrants: [entrant] });
  return refusalOfDisqualified(state, [entrant]) ?? [{ type: 'EntrantRemoved', data: { entrant } }];
}

/** Someone who was paired keeps their results, so they are withdrawn and not removed. */
export function leave(state: TournamentState, entrant: EntrantNumber): Decision {
  return everPaired(state).has(entrant)
    ? changeEntrants(state, { entrants: [entrant], status: 'withdrawn' })
    : removeEntrant(state, entrant);
}
