import { BOARD_SIZE, RACK_SIZE } from '@istaka/rules';
import { lowestBit } from './bits.js';
import { LINES, cellAt, type Cell } from './cells.js';
import type { Grid } from './grid.js';
import type { IndexedRack } from './rack.js';
import { ROOT, lettersAfter } from './word-graph.js';

/**
 * The plays that have one first anchor, and lay one number of tiles before it. Each play is in one
 * span, and spans in rising order give the order of `generatePlays`.
 */
export type Span = number;
export const MAX_SPANS = LINES * BOARD_SIZE;

export const anchorOf = (span: Span): Cell => span >> 3;
export const prefixLengthOf = (span: Span): number => span & RACK_SIZE;

/** Writes a line's spans that the rack might fill, from `count` on, and gives the new count. */
export function listSpans(
  grid: Grid,
  rack: IndexedRack,
  line: number,
  spans: Int32Array,
  count: number,
): number {
  const letters = rack.lettersOf(rack.hand);
  let listed = count;
  let previous = -1;
  for (let anchors = grid.anchorsOf(line); anchors !== 0; anchors &= anchors - 1) {
    const position = lowestBit(anchors);
    const anchor = cellAt(line, position);
    const start = grid.startOfRun(anchor);
    const room = start === anchor ? position - previous - 1 : 0;
    previous = position;
    const fitting = (grid.allowed[anchor] ?? 0) & letters;
    if (fitting === 0) continue;
    if (start < anchor) {
      const run = grid.followRun(ROOT, start, anchor);
      if ((lettersAfter(grid.nodes, run) & fitting) === 0) continue;
    }
    for (let length = 0; length <= room && length <= rack.longestPrefix; length++) {
      spans[listed++] = (anchor << 3) | length;
    }
  }
  return listed;
}
