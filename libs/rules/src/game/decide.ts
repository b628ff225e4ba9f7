import { accept, type Outcome, type Refusal } from '../outcome.js';
import type { GameCommand, GameContext } from './commands.js';
import { noteDispute, openDispute } from './disputes.js';
import { Draft } from './draft.js';
import { callOff } from './ending.js';
import type { GameEvent } from './events.js';
import { evolveGame } from './evolve.js';
import {
  annulRating,
  makeRated,
  markCopy,
  reassignSeat,
  setApart,
  unmarkCopy,
} from './identity.js';
import { join, open } from './joining.js';
import { makeMove } from './moves.js';
import { amendResult, declareResult, recordEntry, strikeEntry } from './recording.js';
import { rulesVersionOf, type RulesVersion } from './rules-version.js';
import { rule } from './rulings.js';
import { settle } from './settlement.js';
import type { GameState } from './state.js';
import { creditOutage, enforceDeadline, resumeClock, stopClock } from './timekeeping.js';

export interface Decided {
  readonly events: readonly GameEvent[];
  readonly state: GameState;
}

type Apply = (draft: Draft, command: GameCommand) => Refusal | null;

const APPLY_BY_VERSION: Readonly<Record<RulesVersion, Apply>> = { 1: applyVersion1 };

/**
 * Decides commands in order, as one: if any is refused, none has happened. A caller that has no
 * more use for `state` may give `advanceGame` as `evolve`.
 */
export function decideGame(
  state: GameState,
  commands: readonly GameCommand[],
  context: GameContext,
  evolve = evolveGame,
): Outcome<Decided> {
  const apply = APPLY_BY_VERSION[rulesVersionOf(state.setup)];
  const draft = new Draft(state, context, evolve);
  for (const command of commands) {
    const refusal = apply(draft, command);
    if (refusal) return refusal;
  }
  return accept({ events: draft.events, state: draft.state });
}

function applyVersion1(draft: Draft, command: GameCommand): Refusal | null {
  switch (command.type) {
    case 'join':
      return join(draft, command.seat, command.entropy);
    case 'open':
      return open(draft, command.seat);
    case 'move':
      return makeMove(draft, command.seat, command.move);
    case 'call-off':
      return callOff(draft, command.reason);
    case 'enforce-deadline':
      return enforceDeadline(draft);
    case 'stop-clock':
      return stopClock(draft, command.reason);
    case 'resume-clock':
      return resumeClock(draft);
    case 'credit-outage':
      return creditOutage(draft, command.from, command.to);
    case 'record-entry':
      return recordEntry(draft, command.entry);
    case 'strike-entry':
      return strikeEntry(draft);
    case 'declare-result':
      return declareResult(draft, command.declared);
    case 'amend-result':
      return amendResult(draft, command.declared, command.reasonHash);
    case 'settle':
      return settle(draft);
    case 'mark-copy':
      return markCopy(draft, command.of);
    case 'unmark-copy':
      return unmarkCopy(draft);
    case 'set-apart':
      return setApart(draft, command.from);
    case 'make-rated':
      return makeRated(draft);
    case 'annul-rating':
      return annulRating(draft, command.annulled);
    case 'reassign-seat':
      return reassignSeat(draft, command.seat, command.playerId, command.reasonHash);
    case 'open-dispute':
      return openDispute(draft, command.filing);
    case 'note-dispute':
      return noteDispute(draft, command.note);
    case 'rule':
      return rule(draft, command.ruling, command.remedies);
  }
}
