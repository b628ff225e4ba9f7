import { configure, type Configuration } from './configuring.js';
import { refuse, type Decision, type TournamentContext } from './decision.js';
import { disqualify, type Disqualifying } from './disqualifying.js';
import { discardDraft, editDraft, keepDraft } from './drafting.js';
import {
  addEntrants,
  changeEntrants,
  leave,
  removeEntrant,
  type EntrantsChange,
  type Newcomer,
} from './entering.js';
import type {
  Broadcast,
  DraftedRound,
  EntrantNumber,
  RoundAddress,
  TableAddress,
  TournamentStaff,
} from './events.js';
import { cancel, finish, noteCompletedRounds, noteNoShows } from './finishing.js';
import { openTable, setBroadcast } from './live-tables.js';
import { reviewPlayoff, type PlayoffReview } from './playoff-review.js';
import { publishRound, unpublishRound, type Publication } from './publishing.js';
import {
  reseat,
  seatAgainstBye,
  setForfeits,
  type Forfeiture,
  type Reseating,
} from './reseating.js';
import type { NumberedSeating } from './seating.js';
import { sendResult, type Sending } from './sent-results.js';
import { clearRivalSlips, enterSlip, type TypedSlip } from './slips.js';
import type { TournamentState } from './state.js';

type Asked<Type extends string, Details = unknown> = { readonly type: Type } & Readonly<Details>;

export type TournamentCommand =
  | Asked<'configure', Configuration>
  | Asked<'name-staff', { staff: TournamentStaff }>
  | Asked<'add-entrants', { newcomers: readonly Newcomer[]; divisions?: number }>
  | Asked<'change-entrants', EntrantsChange>
  | Asked<'remove-entrant', { entrant: EntrantNumber }>
  | Asked<'leave', { entrant: EntrantNumber }>
  | Asked<'disqualify', Disqualifying>
  | Asked<'keep-draft', RoundAddress & { draft: DraftedRound }>
  | Asked<'edit-draft', RoundAddress & NumberedSeating>
  | Asked<'discard-draft', RoundAddress>
  | Asked<'publish', Publication>
  | Asked<'unpublish', RoundAddress>
  | Asked<'reseat', Reseating>
  | Asked<'seat-against-bye', RoundAddress & { entrant: EntrantNumber }>
  | Asked<'set-forfeits', Forfeiture>
  | Asked<'open-table', TableAddress>
  | Asked<'set-broadcast', TableAddress & { broadcast: Broadcast | null }>
  | Asked<'send-result', Sending>
  | Asked<'enter-slip', TypedSlip>
  | Asked<'clear-rival-slips', TableAddress>
  | Asked<'review-playoff', PlayoffReview>
  | Asked<'note-no-shows'>
  | Asked<'note-completed-rounds'>
  | Asked<'finish', { openDisputes: number; withoutPlayoff?: boolean }>
  | Asked<'cancel'>
  | Asked<'reopen'>;

/** An appeal may come a week later, and may need a referee to be named. */
const ALLOWED_WHEN_FINISHED: readonly TournamentCommand['type'][] = [
  'name-staff',
  'disqualify',
  'clear-rival-slips',
  'open-table',
  'review-playoff',
  'finish',
  'reopen',
];

export function decideTournament(
  state: TournamentState,
  command: TournamentCommand,
  context: TournamentContext,
): Decision {
  if (state.finalRanks && !ALLOWED_WHEN_FINISHED.includes(command.type)) {
    return refuse('tournament-finished');
  }
  if (state.cancelled && command.type !== 'cancel' && command.type !== 'reopen') {
    return refuse('tournament-cancelled');
  }
  switch (command.type) {
    case 'configure':
      return configure(state, command, context.results);
    case 'name-staff':
      return [{ type: 'StaffNamed', data: command.staff }];
    case 'add-entrants':
      return addEntrants(state, command.newcomers, command.divisions);
    case 'change-entrants':
      return changeEntrants(state, command);
    case 'remove-entrant':
      return removeEntrant(state, command.entrant);
    case 'leave':
      return leave(state, command.entrant);
    case 'disqualify':
      return disqualify(state, command, context);
    case 'keep-draft':
      return keepDraft(state, command, command.draft);
    case 'edit-draft':
      return editDraft(state, command, command, context);
    case 'discard-draft':
      return discardDraft(state, command);
    case 'publish':
      return publishRound(state, command, context);
    case 'unpublish':
      return unpublishRound(state, command, context);
    case 'reseat':
      return reseat(state, command, context);
    case 'seat-against-bye':
      return seatAgainstBye(state, command, command.entrant, context);
    case 'set-forfeits':
      return setForfeits(state, command, context);
    case 'open-table':
      return openTable(state, command, context.results);
    case 'set-broadcast':
      return setBroadcast(state, command, command.broadcast);
    case 'send-result':
      return sendResult(state, command, context.results);
    case 'enter-slip':
      return enterSlip(state, command, context.results);
    case 'clear-rival-slips':
      return clearRivalSlips(state, command);
    case 'review-playoff':
      return reviewPlayoff(state, command, context.results);
    case 'note-no-shows':
      return noteNoShows(state, context);
    case 'note-completed-rounds':
      return noteCompletedRounds(state, context.results);
    case 'finish':
      return finish(state, context.results, command.openDisputes, command.withoutPlayoff);
    case 'cancel':
      return cancel(state);
    case 'reopen':
      return state.finalRanks || state.cancelled ? [{ type: 'TournamentReopened', data: {} }] : [];
  }
}
