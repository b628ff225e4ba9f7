import {
  EMPTY,
  EMPTY_BOARD,
  RACK_SIZE,
  auditOf,
  finalRacksOf,
  officialSheet,
  sortTiles,
  tileSetOf,
  tilesBeyond,
  tilesOffBoard,
  type GameSettings,
  type GameState,
  type SheetEntry,
  type Tile,
  type TileSet,
} from '@istaka/rules';
import type { BotMove } from '../bot.js';
import { goesOn, tilesUsedBy, type Turn, type TurnGap } from './turn.js';

/** What a sheet does not write down, but which follows from its lines. Lists are by seat. */
interface Counts {
  readonly bag: number;
  readonly held: readonly number[];
  readonly idle: readonly number[];
  readonly lastTurns: number | null;
}

interface Line {
  readonly turn: Turn;
  readonly entry: SheetEntry;
  readonly counts: Counts;
  readonly isIllegal: boolean;
}

function moveOf(entry: SheetEntry): BotMove | null {
  if (entry.kind === 'play') return { type: 'place', tiles: [...entry.tiles] };
  if (entry.kind === 'exchange') return { type: 'exchange', tiles: [...entry.exchanged] };
  return entry.kind === 'pass' ? { type: 'pass' } : null;
}

function countsAfter(counts: Counts, { seat, move, withdrawn }: Turn, rules: GameSettings): Counts {
  const lastTurns = counts.lastTurns === null ? null : counts.lastTurns - 1;
  if (move.type !== 'place' || withdrawn) {
    const breaksRun = rules.stalemate === 'two-passes' && move.type !== 'pass';
    const idle = counts.idle.map((run, at) => (breaksRun ? 0 : at === seat ? run + 1 : run));
    return { ...counts, idle, lastTurns };
  }
  const drawn = Math.min(move.tiles.length, counts.bag);
  const lastRoundBegins = rules.ending === 'last-round' && drawn > 0 && drawn === counts.bag;
  return {
    bag: counts.bag - drawn,
    held: counts.held.map((held, at) => (at === seat ? held - move.tiles.length + drawn : held)),
    idle: [0, 0],
    lastTurns: lastRoundBegins ? 2 : lastTurns,
  };
}

function linesOf(state: GameState): Line[] {
  const { rules } = state.setup;
  const { ending, stalemate, exchangeMinimum } = rules;
  const { entries, turns, recounted } = officialSheet(state);
  const { rows, findings } = auditOf(state, entries);
  const faulty = (kind: string): Set<number> =>
    new Set(findings.flatMap((finding) => (finding.kind === kind ? finding.entry : [])));
  const [illegal, idleWithdrawals] = [faulty('illegal-placement'), faulty('nothing-to-withdraw')];
  const withdrawnPlays = new Set(
    entries.flatMap(({ kind }, index) =>
      kind === 'withdrawal' && !idleWithdrawals.has(index)
        ? entries.findLastIndex((entry, at) => at < index && entry.kind === 'play')
        : [],
    ),
  );

  const lines: Line[] = [];
  const scores = [0, 0];
  const bag = tileSetOf(state).bag.length - 2 * RACK_SIZE;
  let counts: Counts = { bag, held: [RACK_SIZE, RACK_SIZE], idle: [0, 0], lastTurns: null };
  entries.forEach((entry, index) => {
    const { seat } = entry;
    const move = moveOf(entry);
    if (move) {
      const turn: Turn = {
        turn: turns[index] ?? index + 1,
        seat,
        board: rows[index - 1]?.board ?? EMPTY_BOARD,
        rack: [...entry.rack, ...tilesBeyond(tilesUsedBy(move), entry.rack)],
        bagCount: counts.bag,
        lead: (scores[seat] ?? 0) - (scores[1 - seat] ?? 0),
        lastTurns: counts.lastTurns,
        idleTurns: [counts.idle[seat] ?? 0, counts.idle[1 - seat] ?? 0],
        ending,
        stalemate,
        exchangeMinimum,
        gap: null,
        move,
        withdrawn: withdrawnPlays.has(index),
        otherRack: null,
        elapsedMs: null,
      };
      lines.push({ turn, entry, counts, isIllegal: illegal.has(index) });
      counts = countsAfter(counts, turn, rules);
    }
    scores[seat] = rows[index]?.[recounted ? 'computedTotal' : 'declaredTotal'] ?? 0;
  });
  return lines;
}

/** Once the bag is empty, a rack is what its owner went on to lay and was left with. */
function rackByHindsight(later: readonly Line[], seat: number, left: readonly Tile[]): Tile[] {
  const laid = later.flatMap(({ turn }) =>
    turn.seat === seat && turn.move.type === 'place' && !turn.withdrawn
      ? tilesUsedBy(turn.move)
      : [],
  );
  return [...laid, ...left];
}

function gapOf({ turn, entry, counts, isIllegal }: Line, tileSet: TileSet): TurnGap | null {
  const [own = 0, other = 0] = [counts.held[turn.seat], counts.held[1 - turn.seat]];
  const offBoard = tilesOffBoard(turn.board, tileSet);
  const onBoard = turn.board.replaceAll(EMPTY, '').length;
  if (isIllegal) return 'illegal-placement';
  if (!goesOn(turn, other) || own === 0) return 'after-the-end';
  const addsUp =
    onBoard + offBoard.length === tileSet.bag.length &&
    offBoard.length === counts.bag + own + other &&
    other > 0;
  if (!addsUp || turn.rack.length > own || tilesBeyond(turn.rack, offBoard).length > 0)
    return 'impossible-tiles';
  if (turn.rack.length < own) return 'unknown-rack';
  if (entry.kind !== 'exchange') return null;
  if (entry.count > counts.bag) return 'impossible-tiles';
  return entry.exchanged.length === entry.count ? null : 'unknown-exchange';
}

/** The turns of a score sheet for two, as rulings have corrected it. */
export function sheetTurns(state: GameState): Turn[] {
  const tileSet = tileSetOf(state);
  const finalRacks = finalRacksOf(officialSheet(state).entries, 2);
  const lines = linesOf(state);
  return lines.map((line, at) => {
    const { seat, bagCount, rack: written } = line.turn;
    const left = bagCount === 0 ? finalRacks[seat] : null;
    const deduced = left ? rackByHindsight(lines.slice(at), seat, left) : [];
    const fits =
      deduced.length === line.counts.held[seat] && tilesBeyond(written, deduced).length === 0;
    const turn = { ...line.turn, rack: sortTiles(fits ? deduced : written, tileSet) };
    return { ...turn, gap: gapOf({ ...line, turn }, tileSet) };
  });
}
