import { endingEntries } from '../sheet/ending.js';
import type { SheetAction, SheetEntry } from '../sheet/entry.js';
import type { StampedGameEvent } from './events.js';
import { evolveGame, replayGame } from './evolve.js';
import { officialSheet } from './official-sheet.js';
import { settledRacks, settledSeats } from './settlement.js';
import { seatAt, tileSetOf, type GameState } from './state.js';

/** A game of any kind as the lines of a score sheet, which is what a game file holds. */
export function sheetOfGame(events: readonly StampedGameEvent[]): readonly SheetEntry[] {
  const final = replayGame(events);
  if (final.setup.kind !== 'online') return officialSheet(final).entries;

  const entries: SheetEntry[] = [];
  let state: GameState | null = null;
  for (const event of events) {
    const before: GameState | null = state;
    state = evolveGame(before, event);
    if (before) entries.push(...linesOf(event, before, state));
  }
  if (!final.ending) return entries;

  const overtime = settledSeats(final).flatMap(({ overtime }, seat) =>
    overtime === 0 ? [] : [line(final, seat, { kind: 'time-penalty' }, overtime)],
  );
  const ending = endingEntries(settledRacks(final), tileSetOf(final), final.setup.rules.outBonus);
  return [...entries, ...ending, ...overtime];
}

function line(state: GameState, seat: number, action: SheetAction, score = 0): SheetEntry {
  return { ...action, seat, score, total: null, rack: seatAt(state, seat).rack, exchanged: [] };
}

function linesOf(event: StampedGameEvent, before: GameState, after: GameState): SheetEntry[] {
  switch (event.type) {
    case 'TilesPlaced': {
      const { seat, tiles, score } = event.data;
      return [line(before, seat, { kind: 'play', tiles }, score)];
    }
    case 'TurnPassed':
      return [line(before, event.data.seat, { kind: 'pass' })];
    case 'TilesExchanged': {
      const { seat, count } = event.data;
      const exchanged = event.sealed.tiles;
      return [{ ...line(before, seat, { kind: 'exchange', count }), exchanged }];
    }
    case 'PlayChallenged': {
      const { seat, valid, turnLost } = event.data;
      if (turnLost) return [line(before, seat, { kind: 'pass' })];
      const author = before.openPlay?.seat ?? seat;
      const points = seatAt(after, author).score - seatAt(before, author).score;
      return [line(after, author, { kind: valid ? 'challenge-bonus' : 'withdrawal' }, points)];
    }
    default:
      return [];
  }
}
