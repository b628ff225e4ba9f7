import { refuse, type Refusal } from '../outcome.js';
import { awaitsRuling } from './disputes.js';
import type { Draft } from './draft.js';
import { endGame, voidGame } from './ending.js';
import type { Remedy, Ruling } from './events.js';
import { isSheetRemedy, officialSheet } from './official-sheet.js';
import { awardedSeat, resettle } from './settlement.js';
import { isLive, standingRemedies, type DisputeState, type GameState } from './state.js';

export function rule(draft: Draft, ruling: Ruling, remedies: readonly Remedy[]): Refusal | null {
  const { state } = draft;
  const dispute = state.disputes.find(({ id }) => id === ruling.disputeId);
  if (!dispute) return refuse('no-such-dispute');
  if (!ruling.appeal && dispute.stage !== 'open') return refuse('already-ruled');
  if (ruling.appeal && dispute.stage === 'open') return refuse('not-ruled-yet');
  if (dispute.stage === 'final') return refuse('already-appealed');
  if (!remedies.every((remedy) => fits(remedy, state, dispute, ruling))) {
    return refuse('remedy-not-applicable');
  }

  draft.emit({ type: 'RulingMade', data: ruling, sealed: { remedies } });
  // Whether a correction finds its line depends on the corrections before it.
  if (remedies.some(isSheetRemedy)) {
    const { inapplicable } = officialSheet(draft.state);
    if (remedies.some((remedy) => inapplicable.includes(remedy))) {
      return refuse('remedy-not-applicable');
    }
  }
  carryOut(draft);
  return null;
}

function fits(remedy: Remedy, state: GameState, dispute: DisputeState, ruling: Ruling): boolean {
  if ('seat' in remedy && remedy.seat >= state.seats.length) return false;
  if (isSheetRemedy(remedy)) return state.ending !== null && state.sheet.length > 0;
  if (remedy.type === 'add-word' || remedy.type === 'remove-word') {
    return dispute.kind === 'word' && ruling.decision === 'upheld' && state.setup.lexicon !== null;
  }
  return true;
}

/** Brings the game into line with the rulings that now stand. */
function carryOut(draft: Draft): void {
  const awarded = awardedSeat(draft.state) !== null;
  // Half a game decides nothing, so one that an award cut short falls with that award.
  const voids =
    standingRemedies(draft.state).some((remedy) => remedy.type === 'void-game') ||
    (draft.state.ending?.reason === 'awarded' && !awarded);

  if (voids && !draft.state.voided) voidGame(draft, 'ruling');
  // A revealed game never resumes, so one that was voided in play comes back only with an award.
  if (!voids && draft.state.voided === 'ruling' && (draft.state.ending || awarded)) {
    draft.emit({ type: 'GameReinstated', data: {} });
  }
  if (awarded && !draft.state.ending && !draft.state.voided) endGame(draft, 'awarded');

  const { timer, disputes } = draft.state;
  if (isLive(draft.state) && timer.stopped === 'referee' && !disputes.some(awaitsRuling)) {
    draft.emit({ type: 'ClockResumed', data: {} });
  }
  resettle(draft);
}
