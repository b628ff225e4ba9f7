import {
  EMPTY,
  EMPTY_SHEET_BOARD,
  boardAfterEntry,
  type Board,
  type PlacedTile,
  type SheetEntry,
  type TileSet,
} from '@istaka/rules';
import { failure, quoted, type GcgFailure, type GcgWarning } from './game.js';
import { letterOf, tilesOf } from './letters.js';
import type { MoveLine } from './move-line.js';
import { advance, markAt, squareOf, type Position } from './position.js';

export interface Sheet {
  readonly ok: true;
  readonly tileSet: TileSet;
  readonly entries: SheetEntry[];
  readonly warnings: GcgWarning[];
}

/** Reads the moves with one tile set. The board is followed to tell new tiles from old ones. */
export function sheetOf(moves: readonly MoveLine[], tileSet: TileSet): Sheet | GcgFailure {
  const sheet: Sheet = { ok: true, tileSet, entries: [], warnings: [] };
  const notATile = (mark: string): string => `${quoted(mark)} is not in the ${tileSet.id} tile set`;
  let position = EMPTY_SHEET_BOARD;

  for (const move of moves) {
    const { line } = move;
    const unknown = unknownLetter(move, tileSet);
    if (unknown) return failure(line, 'unknown-letter', notATile(unknown));
    const [dropped] = tilesOf(move.rack, tileSet).unknown;
    if (dropped) {
      const message = `${notATile(dropped)}, and was left off the rack`;
      sheet.warnings.push({ line, code: 'rack-letter-dropped', message });
    }
    if (move.score === null && move.action.kind !== 'pass') {
      sheet.warnings.push({ line, code: 'no-score', message: 'the move has no score' });
    }
    const entry = entryOf(move, position.board, tileSet);
    position = boardAfterEntry(position, entry, tileSet);
    sheet.entries.push(entry);
  }
  return sheet;
}

function unknownLetter({ action, letters }: MoveLine, tileSet: TileSet): string | undefined {
  if (action.kind !== 'play') return tilesOf(letters, tileSet).unknown[0];
  return [...letters].find((mark) => mark !== EMPTY && !letterOf(mark, tileSet));
}

function entryOf(move: MoveLine, board: Board, tileSet: TileSet): SheetEntry {
  const { action, seat, score, total } = move;
  const rack = tilesOf(move.rack, tileSet).tiles;
  const { tiles } = tilesOf(move.letters, tileSet);
  const line = { seat, score, total, rack, exchanged: [] };
  switch (action.kind) {
    case 'play':
      return {
        ...line,
        kind: 'play',
        tiles: laidTiles(action.position, move.letters, board, tileSet),
      };
    case 'exchange':
      return { ...line, ...action, exchanged: tiles };
    case 'out-bonus':
      return { ...line, kind: 'out-bonus', tiles, rack: [] };
    case 'rack-penalty':
      return { ...line, kind: 'rack-penalty', tiles, rack: rack.length > 0 ? rack : tiles };
    case 'pass':
    case 'withdrawal':
    case 'challenge-bonus':
    case 'time-penalty':
      return { ...line, kind: action.kind };
  }
}

/**
 * A word's tiles, less those that it finds on the board. What cannot be so stays as written, for
 * the audit to report: a letter over another, a square past the edge, a `.` over nothing.
 */
function laidTiles(start: Position, word: string, board: Board, tileSet: TileSet): PlacedTile[] {
  return [...word].flatMap((mark, offset) => {
    const point = advance(start, offset);
    const written = letterOf(mark, tileSet) ?? { letter: EMPTY, blank: false };
    const lying = markAt(board, point);
    const playedThrough =
      lying !== null && (mark === EMPTY || letterOf(lying, tileSet)?.letter === written.letter);
    return playedThrough ? [] : [{ square: squareOf(point), ...written }];
  });
}
