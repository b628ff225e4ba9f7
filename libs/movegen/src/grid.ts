import { BOARD_SIZE, CENTRE, EMPTY_BOARD, columnOf, rowOf, type Board } from '@istaka/rules';
import { lowestBit } from './bits.js';
import { CELLS, LINES, TWINS, cellAt, isEdge, lineOf, positionOf, type Cell } from './cells.js';
import { NO_TILE, letterOf, markWritten, valuesByMark, type Mark } from './marks.js';
import {
  ALL_LETTERS,
  DEAD_END,
  ROOT,
  endsWord,
  follow,
  lettersAfter,
  type WordGraph,
} from './word-graph.js';

export const NO_CROSSING = -1;
const WHOLE_LINE = (1 << BOARD_SIZE) - 1;
const MIDDLE = rowOf(CENTRE);

/** A board with its cross-checks. A change redoes only those at the ends of the runs it touches. */
export class Grid {
  /** The four arrays below, so that one copy saves or restores them. */
  readonly memory = new Uint8Array(7 * CELLS + 4 * LINES);
  /** For each line, bit n is set where its nth square holds a tile. */
  private readonly occupied = new Int32Array(this.memory.buffer, 0, LINES);
  /** The letters that leave the word across an empty cell, if there is one, a listed word. */
  readonly allowed = new Int32Array(this.memory.buffer, 4 * LINES, CELLS);
  /** What that word's tiles are worth so far, or `NO_CROSSING`. */
  readonly crossValues = new Int16Array(this.memory.buffer, 4 * LINES + 4 * CELLS, CELLS);
  readonly marks = new Int8Array(this.memory.buffer, 4 * LINES + 6 * CELLS, CELLS);
  readonly values: Int32Array;
  readonly nodes: Int32Array;
  /** Bit n is set when something in line n is written. Whoever reads it clears it. */
  changedLines = 0;
  private shown = EMPTY_BOARD;

  constructor(readonly graph: WordGraph) {
    this.nodes = graph.nodes;
    this.values = valuesByMark(graph.tileSet);
    this.marks.fill(NO_TILE);
    this.crossValues.fill(NO_CROSSING);
    for (let cell = 0; cell < CELLS; cell++) this.allowed[cell] = isEdge(cell) ? 0 : ALL_LETTERS;
  }

  /** Goes from the board last shown to this one, by the squares that differ. */
  show(board: Board): void {
    const { shown } = this;
    const changed: Cell[] = [];
    for (let index = 0; index < EMPTY_BOARD.length; index++) {
      if (board.charCodeAt(index) === shown.charCodeAt(index)) continue;
      const cell = cellAt(rowOf(index), columnOf(index));
      this.put(cell, markWritten(board.charAt(index), this.graph.tileSet));
      changed.push(cell);
    }
    for (const cell of changed) {
      this.recheckAround(cell);
      this.recheckAround(TWINS[cell] ?? 0);
    }
    this.shown = board;
  }

  /** Leaves the cross-checks to `recheckAround`, once all of a play's tiles are down. */
  put(cell: Cell, mark: Mark): void {
    this.write(cell, mark);
    this.write(TWINS[cell] ?? 0, mark);
  }

  /** Redoes what a changed cell decides along its own line. */
  recheckAround(cell: Cell): void {
    if (this.marks[cell] === NO_TILE) this.recheck(cell);
    this.recheck(this.startOfRun(cell) - 1);
    this.recheck(this.endOfRun(cell));
  }

  /** The empty squares where a tile would connect a play: beside a tile, or the first centre. */
  anchorsOf(line: number): number {
    const { occupied } = this;
    const own = occupied[line] ?? 0;
    const across = line % BOARD_SIZE;
    const before = across > 0 ? (occupied[line - 1] ?? 0) : 0;
    const after = across < BOARD_SIZE - 1 ? (occupied[line + 1] ?? 0) : 0;
    const anchors = ((own << 1) | (own >> 1) | before | after) & ~own & WHOLE_LINE;
    const opens = anchors === 0 && across === MIDDLE && occupied.every((tiles) => tiles === 0);
    return opens ? 1 << MIDDLE : anchors;
  }

  /** Where the tiles that lie directly before a cell begin. */
  startOfRun(cell: Cell): Cell {
    let start = cell;
    while ((this.marks[start - 1] ?? NO_TILE) !== NO_TILE) start--;
    return start;
  }

  /** The first cell after this one that holds no tile. */
  endOfRun(cell: Cell): Cell {
    let end = cell + 1;
    while ((this.marks[end] ?? NO_TILE) !== NO_TILE) end++;
    return end;
  }

  followRun(node: number, from: Cell, end: Cell): number {
    let reached = node;
    for (let cell = from; cell < end && reached !== DEAD_END; cell++) {
      reached = follow(this.nodes, reached, letterOf(this.marks[cell] ?? 0));
    }
    return reached;
  }

  private write(cell: Cell, mark: Mark): void {
    const line = lineOf(cell);
    const bit = 1 << positionOf(cell);
    const others = (this.occupied[line] ?? 0) & ~bit;
    this.occupied[line] = mark === NO_TILE ? others : others | bit;
    this.marks[cell] = mark;
    this.changedLines |= 1 << line;
  }

  /** The tiles beside an empty cell decide what the line that crosses it may put there. */
  private recheck(cell: Cell): void {
    if (isEdge(cell)) return;
    const { nodes } = this;
    const twin = TWINS[cell] ?? 0;
    const start = this.startOfRun(cell);
    const end = this.endOfRun(cell);
    this.changedLines |= 1 << lineOf(twin);
    if (end - start === 1) {
      this.allowed[twin] = ALL_LETTERS;
      this.crossValues[twin] = NO_CROSSING;
      return;
    }
    let value = 0;
    for (let at = start; at < end; at++) {
      if (at !== cell) value += this.values[this.marks[at] ?? 0] ?? 0;
    }
    let allowed = 0;
    const before = this.followRun(ROOT, start, cell);
    for (let letters = lettersAfter(nodes, before); letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      const after = this.followRun(follow(nodes, before, letter), cell + 1, end);
      if (endsWord(nodes, after)) allowed |= 1 << letter;
    }
    this.allowed[twin] = allowed;
    this.crossValues[twin] = value;
  }
}
