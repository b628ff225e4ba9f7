import type { Board, PlacedTile } from '../board.js';
import { scorePlay, type ScoredPlay } from '../scoring.js';
import type { SheetEntry } from '../sheet/entry.js';
import type { Tile } from '../tiles.js';
import type { Decision, LeaveReason, SettledSeat, StampedGameEvent } from './events.js';
import { advanceGame } from './evolve.js';
import { auditOf, officialSheet } from './official-sheet.js';
import { currentScores, isChangedByRulings } from './settlement.js';
import { tileSetOf, type GameState } from './state.js';

export type StepAction =
  | { kind: 'start'; draws: readonly { seat: number; tile: Tile }[] }
  | { kind: 'play'; tiles: readonly PlacedTile[]; play: ScoredPlay | null }
  | { kind: 'exchange'; count: number; tiles: readonly Tile[] | null }
  | { kind: 'challenge'; against: number; words: readonly string[]; valid: boolean }
  | { kind: 'leave'; reason: LeaveReason }
  | { kind: 'out-bonus' | 'rack-penalty'; tiles: readonly Tile[] }
  | { kind: 'pass' | 'withdrawal' | 'challenge-bonus' | 'time-penalty' }
  | { kind: 'ruling'; disputeId: string; decision: Decision; appeal: boolean }
  | {
      kind: 'settlement';
      seats: readonly SettledSeat[];
      /** Absent while the figures are those that were played, or first declared. */
      changedBy?: 'ruling' | 'amendment';
    };

/** One position of a replay. It holds every rack, so a caller decides who may see it. */
export interface Step {
  /** The number by which a dispute points at it. Null for a step that is nobody's turn. */
  readonly turn: number | null;
  readonly seat: number | null;
  readonly action: StepAction;
  /** The racks from which the action was chosen, as far as they are known. */
  readonly racks: readonly (readonly Tile[] | null)[];
  /** The position after the action. */
  readonly board: Board;
  readonly bagCount: number | null;
  readonly scores: readonly number[];
}

export function timelineOf(events: readonly StampedGameEvent[]): Step[] {
  const steps: Step[] = [];
  const draws: { seat: number; tile: Tile }[] = [];
  let state: GameState | null = null;
  let amended = false;

  for (const event of events) {
    const before: GameState | null = state;
    state = advanceGame(before, event);
    if (event.type === 'TilesDrawn') {
      const { seat, purpose } = event.data;
      if (purpose === 'start') draws.push(...event.sealed.tiles.map((tile) => ({ seat, tile })));
      const last = steps.pop();
      if (last) steps.push({ ...last, bagCount: state.bag.length });
    }
    amended ||= event.type === 'ResultAmended';
    const told = before && tell(event, before, draws, amended);
    if (!before || !told) continue;
    steps.push({
      ...told,
      turn: state.turns > before.turns ? state.turns : null,
      racks: before.seats.map((seat) => seat.rack),
      board: state.board,
      bagCount: state.bag.length,
      scores: currentScores(state),
    });
  }
  return !state || state.setup.kind === 'online' ? steps : sheetTimeline(state, steps);
}

function tell(
  event: StampedGameEvent,
  before: GameState,
  draws: { seat: number; tile: Tile }[],
  amended: boolean,
): Pick<Step, 'seat' | 'action'> | null {
  switch (event.type) {
    case 'GameStarted':
      return { seat: event.data.starter, action: { kind: 'start', draws } };
    case 'TilesPlaced': {
      const { seat, tiles } = event.data;
      const play = scorePlay(before.board, tiles, tileSetOf(before));
      return { seat, action: { kind: 'play', tiles, play } };
    }
    case 'TurnPassed':
      return { seat: event.data.seat, action: { kind: 'pass' } };
    case 'TilesExchanged': {
      const { seat, count } = event.data;
      return { seat, action: { kind: 'exchange', count, tiles: event.sealed.tiles } };
    }
    case 'PlayChallenged': {
      const { seat, words, valid } = event.data;
      const against = before.openPlay?.seat ?? seat;
      return { seat, action: { kind: 'challenge', against, words, valid } };
    }
    case 'PlayerLeft':
      return { seat: event.data.seat, action: { kind: 'leave', reason: event.data.reason } };
    case 'RulingMade': {
      const { disputeId, decision, appeal } = event.data;
      return { seat: null, action: { kind: 'ruling', disputeId, decision, appeal } };
    }
    case 'GameSettled': {
      const action = { kind: 'settlement', seats: event.data.seats } as const;
      const changedBy = isChangedByRulings(before) ? 'ruling' : amended && 'amendment';
      return { seat: null, action: changedBy ? { ...action, changedBy } : action };
    }
    default:
      return null;
  }
}

/** The lines of the corrected sheet, followed by the game's settlements and rulings. */
function sheetTimeline(state: GameState, afterwards: readonly Step[]): Step[] {
  const { entries, turns, recounted } = officialSheet(state);
  const audit = auditOf(state, entries);
  const unknown = { racks: state.seats.map(() => null), bagCount: null };
  let scores = state.seats.map(() => 0);
  const start: Step = {
    ...unknown,
    turn: null,
    seat: null,
    action: { kind: 'start', draws: [] },
    board: state.board,
    scores,
  };

  const lines = entries.flatMap((entry, index): Step[] => {
    const row = audit.rows[index];
    if (!row) return [];
    const { seat, rack } = entry;
    scores = scores.with(seat, recounted ? row.computedTotal : row.declaredTotal);
    const racks = state.seats.map((_, each) => (each === seat && rack.length > 0 ? rack : null));
    const action = actionOf(entry, row.play);
    return [
      { ...unknown, turn: turns[index] ?? null, seat, action, racks, board: row.board, scores },
    ];
  });
  return [
    start,
    ...lines,
    ...afterwards.map((step) => ({ ...step, ...unknown, board: audit.board })),
  ];
}

function actionOf(entry: SheetEntry, play: ScoredPlay | null): StepAction {
  switch (entry.kind) {
    case 'play':
      return { kind: 'play', tiles: entry.tiles, play };
    case 'exchange': {
      const tiles = entry.exchanged.length > 0 ? entry.exchanged : null;
      return { kind: 'exchange', count: entry.count, tiles };
    }
    case 'out-bonus':
    case 'rack-penalty':
      return { kind: entry.kind, tiles: entry.tiles };
    default:
      return { kind: entry.kind };
  }
}
