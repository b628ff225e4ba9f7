import type { GcgRack } from '@istaka/formats';
import type { RankedMove, SimulatedPosition } from '@istaka/movegen';
import {
  PRESETS,
  RACK_SIZE,
  rackTilesOf,
  removeTiles,
  scorePlay,
  shapeFault,
  type SheetEntry,
  type TileSet,
} from '@istaka/rules';
import type { GcgFile } from '../gcg-position.js';

export type Candidate = Omit<RankedMove, 'equity'>;

export interface GcgTurn {
  /** From 1. Plays, exchanges and passes count. */
  readonly turn: number;
  readonly player: string;
  readonly position: SimulatedPosition;
  /** The file's own move, unless it has none or that cannot be made from the rack. */
  readonly played: Candidate | null;
  readonly warnings: readonly string[];
}

const TURN_KINDS: readonly SheetEntry['kind'][] = ['play', 'exchange', 'pass'];

/** The position before a turn, or after the last one. Nothing later in the file is looked at. */
export function turnInGcg(gcg: GcgFile, wanted?: number): GcgTurn {
  const { entries, lines, players } = gcg.game;
  const turns = entries.flatMap(({ kind }, at) => (TURN_KINDS.includes(kind) ? at : []));
  const turn = wanted ?? turns.length + 1;
  if (turn > turns.length + 1) {
    throw gcg.refusal(`there is no turn ${turn}: the file has ${turns.length}`);
  }
  const at = turns[turn - 1] ?? entries.length;
  const entry = entries[at];
  const before = gcg.positionAfter(at);
  if (before.isOver) {
    throw gcg.refusal(`the game is over before turn ${turn}: choose an earlier one with --turn`);
  }

  const written = entry
    ? { line: lines[at] ?? 0, seat: entry.seat, tiles: [...entry.rack] }
    : lastRackOf(gcg, before.mover);
  gcg.checkRack(written, before);
  const { seat, tiles: rack } = written;
  const { board, bag: bagCount, totals, offBoard } = before;
  const othersCount = offBoard.length - rack.length - bagCount;
  if (othersCount < 1 || othersCount > RACK_SIZE) {
    throw gcg.refusal('the tiles on the board do not add up with the moves');
  }
  const { exchangeMinimum, ending } = PRESETS.tournament;
  const lead = (totals[seat] ?? 0) - (totals[1 - seat] ?? 0);
  const position = { board, rack, bagCount, exchangeMinimum, ending, lead };
  const played = entry ? candidateOf(entry, position, gcg.tileSet) : null;
  const warnings = [...before.warnings];
  if (entry && !played) {
    const reason = 'the move is left out, as its tiles are unknown or cannot be played';
    warnings.push(gcg.warning(reason, written.line));
  }
  return { turn, player: players[seat]?.name ?? '', position, played, warnings };
}

function lastRackOf(gcg: GcgFile, mover: number): GcgRack {
  const written = gcg.lastRacks().findLast(({ seat }) => seat === mover);
  if (written) return written;
  throw gcg.refusal(
    `the rack is unknown: end the file with "#rack${mover + 1} TILES", or choose a turn with --turn`,
  );
}

function candidateOf(
  entry: SheetEntry,
  { board, rack, bagCount }: SimulatedPosition,
  tileSet: TileSet,
): Candidate | null {
  if (entry.kind === 'play') {
    const tiles = [...entry.tiles];
    if (shapeFault(board, tiles) || !removeTiles(rack, rackTilesOf(tiles))) return null;
    const { score, words } = scorePlay(board, tiles, tileSet);
    return { move: { type: 'place', tiles }, word: words[0]?.word ?? null, score };
  }
  if (entry.kind !== 'exchange') return { move: { type: 'pass' }, word: null, score: 0 };
  const tiles = [...entry.exchanged];
  const isPossible = tiles.length > 0 && tiles.length <= bagCount && removeTiles(rack, tiles);
  return isPossible ? { move: { type: 'exchange', tiles }, word: null, score: 0 } : null;
}
