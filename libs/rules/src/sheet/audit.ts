import type { Board } from '../board.js';
import type { OutBonusRule } from '../game/settings.js';
import type { ScoredPlay } from '../scoring.js';
import type { TileSet } from '../tiles.js';
import { firstEndingLines } from './ending-audit.js';
import { outBonusShown } from './ending.js';
import type { SheetEntry } from './entry.js';
import { sheetDiscrepancy, sheetWarning, type Finding } from './finding.js';
import { auditLine, type WrittenPlay } from './line-audit.js';
import { EMPTY_SHEET_BOARD, boardAfterEntry } from './sheet-board.js';
import { EMPTY_TALLY, addLine } from './totals.js';

export interface SheetContext {
  readonly tileSet: TileSet;
  readonly seats: number;
  /** Left out, it is read from the sheet's ending lines. */
  readonly outBonus?: OutBonusRule;
  /** Left out, no word is judged. */
  readonly isWord?: (word: string) => boolean;
}

export interface SheetRow {
  readonly computed: number;
  readonly computedTotal: number;
  readonly declaredTotal: number;
  readonly play: ScoredPlay | null;
  /** The board after this line. */
  readonly board: Board;
}

export interface SheetAudit {
  /** One for each entry. */
  readonly rows: SheetRow[];
  readonly computedTotals: number[];
  /** What the table wrote: a seat's last written total, plus the scores of its later lines. */
  readonly declaredTotals: number[];
  readonly board: Board;
  readonly outBonus: OutBonusRule;
  /** In the order of their entries. */
  readonly findings: Finding[];
}

/** Replays a score sheet by the rules of a live game, and goes on to the end after any fault. */
export function auditSheet(entries: readonly SheetEntry[], context: SheetContext): SheetAudit {
  const { tileSet, seats, isWord } = context;
  const outBonus = context.outBonus ?? outBonusShown(entries, tileSet);
  const ending = { lines: firstEndingLines(entries), outBonus, tileSet };
  const tallies = Array.from({ length: seats }, () => EMPTY_TALLY);
  const rows: SheetRow[] = [];
  const findings: Finding[] = [];
  const standing = new Map<number, ScoredPlay>();
  let position = EMPTY_SHEET_BOARD;
  let lastPlay: WrittenPlay | null = null;
  let lastMover: number | null = null;

  for (const [index, entry] of entries.entries()) {
    const { seat } = entry;
    const before = tallies[seat];
    const { board } = position;
    if (!before) {
      findings.push({ ...sheetDiscrepancy({ kind: 'no-such-seat', seat }), entry: index });
      rows.push({ computed: 0, computedTotal: 0, declaredTotal: 0, play: null, board });
      continue;
    }

    const withdrawable = position.lastPlay?.seat === seat ? lastPlay : null;
    position = boardAfterEntry(position, entry, tileSet);
    const scene = { board, after: position.board, withdrawable, declared: before.declared };
    const { computed, play, faults } = auditLine(entry, index, scene, { tileSet, seats, ending });
    if (play) {
      lastPlay = { index, recorded: entry.score, computed };
      standing.set(index, play);
    }
    if (entry.kind === 'withdrawal' && withdrawable) standing.delete(withdrawable.index);
    if (entry.kind === 'play' || entry.kind === 'pass' || entry.kind === 'exchange') {
      if (lastMover === seat) faults.push(sheetWarning({ kind: 'two-turns-running' }));
      lastMover = seat;
    }

    const { tally, faults: slips } = addLine(before, entry, computed);
    tallies[seat] = tally;
    findings.push(...[...faults, ...slips].map((fault) => ({ ...fault, entry: index })));
    rows.push({
      computed,
      computedTotal: tally.computed,
      declaredTotal: tally.declared,
      play: play ?? null,
      board: position.board,
    });
  }

  return {
    rows,
    computedTotals: tallies.map((tally) => tally.computed),
    declaredTotals: tallies.map((tally) => tally.declared),
    board: position.board,
    outBonus,
    findings: [...findings, ...(isWord ? unlistedWords(standing, isWord) : [])].sort(
      (a, b) => a.entry - b.entry,
    ),
  };
}

function unlistedWords(
  plays: ReadonlyMap<number, ScoredPlay>,
  isWord: (word: string) => boolean,
): Finding[] {
  return [...plays].flatMap(([entry, play]) => {
    const words = [...new Set(play.words.map(({ word }) => word))].filter((word) => !isWord(word));
    return words.length > 0 ? [{ ...sheetWarning({ kind: 'unlisted-words', words }), entry }] : [];
  });
}
