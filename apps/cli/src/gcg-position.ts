import { readGcg, readLastRacks, type GcgGame, type GcgRack } from '@istaka/formats';
import {
  RACK_SIZE,
  TILE_SETS,
  auditSheet,
  isEndingEntry,
  tilesBeyond,
  tilesOffBoard,
  type Board,
  type SheetEntry,
  type Tile,
  type TileSet,
  type TileSetId,
} from '@istaka/rules';
import { findingText } from './finding-text.js';
import { UnreadableInput } from './input.js';

/** These leave a board that no game could have. */
const FATAL_FINDINGS = new Set(['illegal-placement', 'too-many-of-letter', 'nothing-to-withdraw']);
const SCORELESS_RUN = 3;

/** A game for two, under the tournament preset's ending. */
export interface GcgPosition extends Standing {
  readonly board: Board;
  readonly offBoard: readonly Tile[];
  /** By seat, from the computed scores. */
  readonly totals: readonly number[];
  readonly isOver: boolean;
  readonly warnings: readonly string[];
}

/** A game file for two, from which positions are taken. */
export class GcgFile {
  readonly game: GcgGame;
  readonly tileSet: TileSet;
  private readonly warnings: readonly { line: number; message: string }[];

  constructor(
    private readonly file: string,
    private readonly bytes: Uint8Array,
    tiles?: TileSetId,
  ) {
    const reading = readGcg(bytes, { tiles });
    if (!reading.ok) throw this.refusal(reading.message, reading.line);
    const { length } = reading.game.players;
    if (length !== 2) {
      throw this.refusal(`the game must be for two, and this one has ${length} players`);
    }
    this.game = reading.game;
    this.tileSet = TILE_SETS[reading.game.tileSet];
    this.warnings = reading.warnings;
  }

  refusal(reason: string, line?: number): UnreadableInput {
    return new UnreadableInput(this.file, reason, line);
  }

  warning(message: string, line: number): string {
    return `${this.file}:${line}: warning: ${message}`;
  }

  /** After so many of the file's entries, or all of them. */
  positionAfter(count?: number): GcgPosition {
    const { tileSet } = this;
    const { lines } = this.game;
    const entries = this.game.entries.slice(0, count);
    const { board, findings, computedTotals } = auditSheet(entries, { tileSet, seats: 2 });
    const fatal = findings.find(({ kind }) => FATAL_FINDINGS.has(kind));
    if (fatal) throw this.refusal(findingText(fatal), lines[fatal.entry]);
    const doubts = findings
      .filter(({ kind, severity }) => severity === 'discrepancy' || kind === 'two-turns-running')
      .map((finding) => ({ line: lines[finding.entry] ?? 0, message: findingText(finding) }));
    const standing = follow(entries, tileSet);
    const { held, idle } = standing;
    return {
      ...standing,
      board,
      offBoard: tilesOffBoard(board, tileSet),
      totals: computedTotals,
      isOver: entries.some(isEndingEntry) || held.includes(0) || Math.min(...idle) >= SCORELESS_RUN,
      warnings: [...this.warnings, ...doubts].map(({ line, message }) =>
        this.warning(message, line),
      ),
    };
  }

  /** The `#rack` lines after the last move. */
  lastRacks(): GcgRack[] {
    const written = readLastRacks(this.bytes, this.tileSet);
    if (!written.ok) throw this.refusal(written.message, written.line);
    return written.racks;
  }

  /** Refuses a rack that is not whole, or that the board rules out. */
  checkRack({ line, seat, tiles }: GcgRack, { offBoard, held }: GcgPosition): void {
    const name = this.game.players[seat]?.name;
    if (name === undefined) throw this.refusal(`there is no player ${seat + 1}`, line);
    const surplus = tilesBeyond(tiles, offBoard).join('');
    if (surplus) {
      const left = offBoard.join('');
      throw this.refusal(`the rack holds ${surplus}, but the board leaves only ${left}`, line);
    }
    if (tiles.length !== held[seat]) {
      throw this.refusal(
        `the rack has ${tiles.length} tiles, but the moves leave ${name} ${held[seat]}`,
        line,
      );
    }
  }
}

interface Standing {
  readonly mover: number;
  readonly bag: number;
  /** By seat: the size of the rack, and the run of scoreless turns. */
  readonly held: readonly number[];
  readonly idle: readonly number[];
}

/** Counts the tiles and the turns, which a file shows even where it hides the racks. */
function follow(entries: readonly SheetEntry[], tileSet: TileSet): Standing {
  const bag = tileSet.bag.length - 2 * RACK_SIZE;
  let now: Standing = { mover: 0, bag, held: [RACK_SIZE, RACK_SIZE], idle: [0, 0] };
  let beforePlay = now;
  for (const entry of entries) {
    const { kind, seat } = entry;
    const mover = 1 - seat;
    if (kind === 'play') {
      const drawn = Math.min(now.bag, entry.tiles.length);
      const left = Math.max(0, (now.held[seat] ?? 0) - entry.tiles.length + drawn);
      beforePlay = now;
      now = { mover, bag: now.bag - drawn, held: now.held.with(seat, left), idle: [0, 0] };
    } else if (kind === 'pass' || kind === 'exchange' || kind === 'withdrawal') {
      const before = kind === 'withdrawal' ? beforePlay : now;
      now = { ...before, mover, idle: before.idle.with(seat, (before.idle[seat] ?? 0) + 1) };
    }
  }
  return now;
}
