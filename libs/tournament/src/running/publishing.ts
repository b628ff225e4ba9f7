import { faultsOf } from '../pairing/seating.js';
import { refuse, type Decision, type TournamentContext } from './decision.js';
import { basisOf } from './drafting.js';
import type { RoundAddress } from './events.js';
import { isPlayoffRound } from './playoff-rounds.js';
import { divisionOf, hasPlay } from './results.js';
import { seatingOfDraft, wrongSeating } from './seating.js';
import { roundAt, type TournamentState } from './state.js';

export interface Publication extends RoundAddress {
  readonly draftVersion?: number;
  readonly acceptStale?: boolean;
}

export function isDraftStale(
  state: TournamentState,
  division: number,
  context: TournamentContext,
): boolean {
  const draft = state.divisions[division - 1]?.draft;
  if (!draft) return false;
  return draft.basis !== basisOf(state, division, draft.standingsAfter, context, draft.system);
}

/** It names its round, so a second click finds that round published and does nothing. */
export function publishRound(
  state: TournamentState,
  { division, round, draftVersion, acceptStale }: Publication,
  context: TournamentContext,
): Decision {
  const own = state.divisions[division - 1];
  if (!own) return refuse('unknown-division');
  if (round <= own.rounds.length) return [];
  const { draft } = own;
  if (!draft || round !== own.rounds.length + 1) return refuse('no-draft');
  const inPlayoff = isPlayoffRound(state.rules, round);
  if (round > state.rules.rounds.length && !inPlayoff) return refuse('not-next-round');
  if ((draftVersion ?? draft.version) !== draft.version) return refuse('version-conflict');
  // A change of plan can move the round into the playoff or out of it. Then it must be paired again.
  const mayBeStale = acceptStale && inPlayoff === Boolean(draft.playoff);
  if (!mayBeStale && isDraftStale(state, division, context)) return refuse('draft-stale');
  const faults = faultsOf(divisionOf(state, division, context.results), seatingOfDraft(draft));
  if (faults.length > 0) return wrongSeating(faults);
  if (draft.tables.length === 0) return refuse('wrong-seating', { reason: 'no-tables' });

  const { system, byes, resting, gibsonized, playoff } = draft;
  const tables = draft.tables.map((entrants) => {
    return { gameId: context.newGameId(), entrants, forfeits: [] };
  });
  const pairing = { system, tables, byes, resting, gibsonized, ...(playoff && { playoff }) };
  return [{ type: 'RoundPublished', data: { division, round, pairing } }];
}

export function unpublishRound(
  state: TournamentState,
  { division, round }: RoundAddress,
  { results }: TournamentContext,
): Decision {
  const published = roundAt(state, { division, round });
  if (!published) return refuse('unknown-round');
  if (roundAt(state, { division, round: round + 1 })) return refuse('not-last-round');
  const tables = published.tables.flatMap((table, at) => (hasPlay(table, results) ? at + 1 : []));
  if (tables.length > 0) return refuse('result-exists', { round, tables });
  return [{ type: 'RoundUnpublished', data: { division, round } }];
}
