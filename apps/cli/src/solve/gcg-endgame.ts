import { readGcg, readLastRacks, type GcgGame, type GcgRack } from '@istaka/formats';
import type { Endgame } from '@istaka/movegen';
import {
  PRESETS,
  RACK_SIZE,
  TILE_SETS,
  areSameTiles,
  auditSheet,
  isEndingEntry,
  tilesBeyond,
  tilesOffBoard,
  type SheetEntry,
  type Tile,
  type TileSet,
  type TileSetId,
} from '@istaka/rules';
import { findingText } from '../finding-text.js';
import { UnreadableInput } from '../input.js';

export interface GcgEndgame {
  readonly endgame: Endgame;
  readonly tileSet: TileSet;
  /** The player to move first. */
  readonly names: readonly [string, string];
  readonly warnings: readonly string[];
}

type Refuse = (reason: string, line?: number) => UnreadableInput;

/** These leave a board that no game could have. */
const FATAL_FINDINGS = new Set(['illegal-placement', 'too-many-of-letter', 'nothing-to-withdraw']);
const SCORELESS_RUN = 3;

/** The last position of a game file, under the tournament preset's ending. */
export function endgameInGcg(file: string, bytes: Uint8Array, tiles?: TileSetId): GcgEndgame {
  const refuse: Refuse = (reason, line) => new UnreadableInput(file, reason, line);
  const reading = readGcg(bytes, { tiles });
  if (!reading.ok) throw refuse(reading.message, reading.line);
  const { players, entries, lines } = reading.game;
  if (players.length !== 2) {
    throw refuse(`only a game for two can be solved, and this one has ${players.length} players`);
  }
  const tileSet = TILE_SETS[reading.game.tileSet];
  const { board, findings, computedTotals } = auditSheet(entries, { tileSet, seats: 2 });
  const fatal = findings.find(({ kind }) => FATAL_FINDINGS.has(kind));
  if (fatal) throw refuse(findingText(fatal), lines[fatal.entry]);

  const unseen = tilesOffBoard(board, tileSet);
  const inBag = unseen.length - 2 * RACK_SIZE;
  const { mover, held, idle, bag } = follow(entries, tileSet);
  if (entries.some(isEndingEntry) || held.includes(0) || Math.min(...idle) >= SCORELESS_RUN) {
    throw refuse('the game is over: take off its ending and the moves that are to be solved');
  }
  if (bag > 0) throw refuse(`the bag is not empty: it holds ${inBag} of the tiles`);

  const written = readLastRacks(bytes, tileSet);
  if (!written.ok) throw refuse(written.message, written.line);
  const racks = racksOf(written.racks, unseen, held, reading.game, refuse);
  const both = <Value>(of: (seat: number) => Value): [Value, Value] => [of(mover), of(1 - mover)];
  const [own, other] = both((seat) => computedTotals[seat] ?? 0);
  const doubts = findings
    .filter(({ kind, severity }) => severity === 'discrepancy' || kind === 'two-turns-running')
    .map((finding) => ({ line: lines[finding.entry] ?? 0, message: findingText(finding) }));
  return {
    endgame: {
      board,
      racks: both((seat) => racks[seat] ?? []),
      lead: own - other,
      lastTurns: null,
      stalemate: PRESETS.tournament.stalemate,
      idleTurns: both((seat) => idle[seat] ?? 0),
    },
    tileSet,
    names: both((seat) => players[seat]?.name ?? ''),
    warnings: [...reading.warnings, ...doubts].map(
      ({ line, message }) => `${file}:${line}: warning: ${message}`,
    ),
  };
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

/** By seat. Each written rack must be whole, and agree with the board and with any other. */
function racksOf(
  written: readonly GcgRack[],
  unseen: readonly Tile[],
  held: readonly number[],
  { players }: GcgGame,
  refuse: Refuse,
): (readonly Tile[])[] {
  let racks: (readonly Tile[])[] | undefined;
  for (const { line, seat, tiles } of written) {
    const name = players[seat]?.name;
    if (name === undefined) throw refuse(`there is no player ${seat + 1}`, line);
    const surplus = tilesBeyond(tiles, unseen).join('');
    if (surplus) {
      throw refuse(`the rack holds ${surplus}, but the board leaves only ${unseen.join('')}`, line);
    }
    if (tiles.length !== held[seat]) {
      throw refuse(
        `the rack has ${tiles.length} tiles, but the moves leave ${name} ${held[seat]}`,
        line,
      );
    }
    if (racks && !areSameTiles(racks[seat] ?? [], tiles)) {
      throw refuse(`an earlier rack line leaves ${name} ${racks[seat]?.join('')}`, line);
    }
    const rest = tilesBeyond(unseen, tiles);
    racks = seat === 0 ? [tiles, rest] : [rest, tiles];
  }
  if (racks) return racks;
  throw refuse('the racks are unknown: end the file with "#rack1 TILES" or "#rack2 TILES"');
}
