import { rackTilesOf, type Board } from '../board.js';
import { scorePlay, type ScoredPlay } from '../scoring.js';
import type { TileSet } from '../tiles.js';
import { auditEndingLine, type SheetEnding } from './ending-audit.js';
import type { SheetEntry } from './entry.js';
import { sheetDiscrepancy, type SheetFault } from './finding.js';
import { layableTiles, writtenPlayFault } from './sheet-board.js';
import { tilesOffBoard } from './tile-counts.js';
import { exchangeFaults, rackFaults, supplyFaults, surplusFaults } from './tile-faults.js';

export interface WrittenPlay {
  readonly index: number;
  readonly recorded: number | null;
  readonly computed: number;
}

/** How things stand at one line. */
interface Scene {
  readonly board: Board;
  readonly after: Board;
  /** The play that this seat could take back. */
  readonly withdrawable: WrittenPlay | null;
  /** The seat's declared total before the line. */
  readonly declared: number;
}

interface LineAudit {
  readonly computed: number;
  readonly play?: ScoredPlay;
  readonly faults: SheetFault[];
}

/** What a line is worth, and what is wrong with it apart from its total and its words. */
export function auditLine(
  entry: SheetEntry,
  index: number,
  scene: Scene,
  { tileSet, seats, ending }: { tileSet: TileSet; seats: number; ending: SheetEnding },
): LineAudit {
  switch (entry.kind) {
    case 'play':
      return auditPlay(entry, scene, tileSet);
    case 'pass':
      return { computed: 0, faults: scorelessFaults(entry, scene.board, tileSet) };
    case 'exchange':
      return {
        computed: 0,
        faults: [
          ...scorelessFaults(entry, scene.board, tileSet),
          ...exchangeFaults(entry, scene.board, seats, tileSet),
        ],
      };
    case 'withdrawal':
      return auditWithdrawal(entry, scene.withdrawable);
    case 'challenge-bonus':
    case 'time-penalty':
      // A sheet shows neither the challenge rule nor the clock, so the table's word is taken.
      return {
        computed: entry.score ?? (entry.total ?? scene.declared) - scene.declared,
        faults: [],
      };
    case 'out-bonus':
    case 'rack-penalty':
      return auditEndingLine(index, scene.board, ending);
  }
}

function auditPlay(
  entry: Extract<SheetEntry, { kind: 'play' }>,
  { board, after }: Scene,
  tileSet: TileSet,
): LineAudit {
  const laid = layableTiles(board, entry.tiles, tileSet);
  const play = scorePlay(board, laid, tileSet);
  const code = writtenPlayFault(board, entry.tiles, tileSet);
  const faults = [
    // A misplaced word has no right score to hold the written one against.
    ...(code
      ? [sheetDiscrepancy({ kind: 'illegal-placement', code })]
      : scoreFaults(entry, play.score)),
    ...surplusFaults(after, laid, tileSet),
    ...rackFaults(entry.rack, rackTilesOf(laid)),
    ...supplyFaults(entry.rack, tilesOffBoard(board, tileSet)),
  ];
  return { computed: play.score, play, faults };
}

function auditWithdrawal(entry: SheetEntry, play: WrittenPlay | null): LineAudit {
  if (!play) return { computed: 0, faults: [sheetDiscrepancy({ kind: 'nothing-to-withdraw' })] };
  const computed = 0 - play.computed;
  const undoesWhatWasWritten = play.recorded !== null && entry.score === -play.recorded;
  return { computed, faults: undoesWhatWasWritten ? [] : scoreFaults(entry, computed) };
}

function scorelessFaults(entry: SheetEntry, board: Board, tileSet: TileSet): SheetFault[] {
  return [
    ...scoreFaults(entry, 0),
    ...rackFaults(entry.rack, entry.exchanged),
    ...supplyFaults(entry.rack, tilesOffBoard(board, tileSet)),
  ];
}

function scoreFaults({ score }: SheetEntry, computed: number): SheetFault[] {
  if (score === null || score === computed) return [];
  return [sheetDiscrepancy({ kind: 'wrong-score', recorded: score, computed })];
}
