import type { SheetEntry } from '../sheet/entry.js';
import { changed } from './changed-state.js';
import { evolveTimer } from './clock.js';
import type { DisputeEvent, EventStamp, StampedGameEvent } from './events.js';
import { evolveIdentity, withCurrentResult } from './evolve-identity.js';
import { evolvePlay } from './evolve-play.js';
import { rulesVersionOf, type RulesVersion } from './rules-version.js';
import { initialState, type DisputeState, type GameState } from './state.js';

type LaterEvent = Exclude<StampedGameEvent, { type: 'GameCreated' }>;
type Evolve = (before: GameState, event: LaterEvent) => GameState;

const EVOLVE_BY_VERSION: Readonly<Record<RulesVersion, Evolve>> = { 1: evolveVersion1 };

export function evolveGame(before: GameState | null, event: StampedGameEvent): GameState {
  if (event.type === 'GameCreated') return initialState(event.data, event.time);
  if (!before) throw new Error(`A game cannot begin with ${event.type}`);
  return EVOLVE_BY_VERSION[rulesVersionOf(before.setup)](before, event);
}

function evolveVersion1(before: GameState, event: LaterEvent): GameState {
  const state = changed(before, { version: before.version + 1 });

  switch (event.type) {
    case 'PlayerJoined':
    case 'TilesDrawn':
    case 'GameStarted':
    case 'GameOpened':
    case 'TilesPlaced':
    case 'TurnPassed':
    case 'TilesExchanged':
    case 'PlayChallenged':
    case 'PlayAccepted':
    case 'PlayerLeft':
      return evolvePlay(state, event, Date.parse(event.time));
    case 'ClockStopped':
    case 'ClockResumed':
    case 'TimeCredited':
      return { ...state, timer: evolveTimer(state.timer, event, Date.parse(event.time)) };
    case 'EntryRecorded': {
      const sheet = [...state.sheet, { ...event.data, ...event.sealed }];
      return { ...state, sheet, turns: sheet.length };
    }
    case 'EntryStruck':
      return { ...state, sheet: state.sheet.slice(0, -1), turns: state.turns - 1 };
    case 'GameEnded':
      return { ...state, ending: { time: event.time, ...event.data }, openPlay: null };
    case 'ResultAmended':
      return {
        ...state,
        ending: state.ending && { ...state.ending, declared: event.data.declared },
      };
    case 'GameVoided':
      return { ...state, voided: event.data.reason };
    case 'GameReinstated':
      return { ...state, voided: null };
    case 'SeedRevealed':
      return { ...state, revealed: true };
    case 'GameSettled':
      return {
        ...state,
        settlement: event.data,
        earlierResults: withCurrentResult(state, event.time),
      };
    case 'CopyMarked':
    case 'CopyUnmarked':
    case 'GameSetApart':
    case 'GameMadeRated':
    case 'RatingAnnulled':
    case 'RatingRestored':
    case 'SeatReassigned':
      return evolveIdentity(state, event);
    case 'DisputeOpened':
    case 'DisputeNoted':
    case 'RulingMade':
      return { ...state, disputes: evolveDisputes(state, event) };
  }
}

/**
 * `evolveGame` for a caller that replays a game from its start, and keeps no earlier state. It changes
 * the sheet in place, since a copy for each line makes a long game cost its length squared.
 */
export function advanceGame(before: GameState | null, event: StampedGameEvent): GameState {
  if (!before || (event.type !== 'EntryRecorded' && event.type !== 'EntryStruck')) {
    return evolveGame(before, event);
  }
  const sheet = before.sheet as SheetEntry[];
  // Neither event looks at more of the sheet than its last line and its length.
  const last = sheet.splice(-1);
  const state = evolveGame({ ...before, sheet: last }, event);
  sheet.push(...state.sheet);
  return { ...state, sheet, turns: sheet.length };
}

export function replayGame(events: readonly StampedGameEvent[]): GameState {
  const state = events.reduce<GameState | null>(advanceGame, null);
  if (!state) throw new Error('A game has at least one event');
  return state;
}

function evolveDisputes(state: GameState, event: DisputeEvent & EventStamp): DisputeState[] {
  const change = (update: (dispute: DisputeState) => Partial<DisputeState>): DisputeState[] =>
    state.disputes.map((dispute) =>
      dispute.id === event.data.disputeId ? { ...dispute, ...update(dispute) } : dispute,
    );

  switch (event.type) {
    case 'DisputeOpened': {
      const { disputeId: id, ...filed } = event.data;
      const opening = { ...filed, ...event.sealed, openedBy: event.actor, openedAt: event.time };
      return [...state.disputes, { id, ...opening, notes: [], stage: 'open', rulings: [] }];
    }
    case 'DisputeNoted': {
      const { kind, contentHash } = event.data;
      return change(({ notes, stage }) => ({
        notes: [...notes, { kind, contentHash, by: event.actor, time: event.time }],
        stage: kind === 'appeal' ? 'appealed' : stage,
      }));
    }
    case 'RulingMade': {
      const { decision, reasonHash, appeal } = event.data;
      const made = { version: state.version, by: event.actor, time: event.time };
      return change(({ rulings }) => ({
        stage: appeal ? 'final' : 'ruled',
        rulings: [...rulings, { ...made, decision, reasonHash, ...event.sealed }],
      }));
    }
  }
}
