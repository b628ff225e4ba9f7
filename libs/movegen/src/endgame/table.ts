import { RACK_SIZE } from '@istaka/rules';
import { lowestBit, scramble } from '../bits.js';
import { CELLS, LINES, TWINS, cellAt, isEdge } from '../cells.js';
import { describePlay, type GeneratedPlay } from '../generated-play.js';
import { Grid } from '../grid.js';
import { NO_TILE } from '../marks.js';
import { marksOfRack, type Hand } from '../rack.js';
import type { LetterSet, WordGraph } from '../word-graph.js';
import { CHECK, KEY, LAID, LEFT, LINE, PASS, PlayStore, SCORE, type Play } from './play-store.js';
import { passesToEnd, type Endgame } from './position.js';
import { Side } from './side.js';

/** What the table looked like before one of the moves under way. */
class Frame {
  readonly stamps = new Int32Array(2 * LINES);
  readonly grid: Uint8Array;
  play: Play = PASS;
  hand = 0;
  passesLeft = 0;

  constructor(grid: Grid) {
    this.grid = new Uint8Array(grid.memory.length);
  }
}

/** More than a game has turns once the bag is empty, even with five passes after each tile. */
export const ENDLESS = 2 * RACK_SIZE * 8;

/** An endgame on which moves are made and taken back. */
export class Table {
  readonly grid: Grid;
  readonly plays: PlayStore;
  mover: Side;
  other: Side;
  ply = 0;
  /** Passes in a row that would end the game. */
  passesLeft: number;
  readonly firstOut: boolean;
  private readonly turns: number;
  private readonly passesAfterPlay: number;
  private readonly letters: LetterSet;
  private boardKey = 0;
  private boardCheck = 0;
  /** Two hashes for each line, of all that its plays depend on. The second is 0 if it has none. */
  private readonly stamps = new Int32Array(2 * LINES);
  private readonly frames: Frame[] = [];
  /** The last move's tiles go down only once plays are asked for, since often they never are. */
  private unlaid: Frame | null = null;

  constructor(graph: WordGraph, endgame: Endgame) {
    this.grid = new Grid(graph);
    this.grid.show(endgame.board);
    this.plays = new PlayStore(this.grid);
    this.mover = new Side(this.grid, marksOfRack(endgame.racks[0], graph.tileSet), 0);
    this.other = new Side(this.grid, marksOfRack(endgame.racks[1], graph.tileSet), 1);
    this.letters = this.mover.letters | this.other.letters;
    this.firstOut = endgame.lastTurns === null;
    this.turns = endgame.lastTurns ?? ENDLESS;
    this.passesLeft = passesToEnd(endgame.stalemate, endgame.idleTurns);
    this.passesAfterPlay = passesToEnd(endgame.stalemate);
    this.grid.changedLines = (1 << LINES) - 1;
    this.stampChangedLines();
  }

  get isOver(): boolean {
    if (this.passesLeft === 0 || this.ply >= this.turns) return true;
    return this.firstOut && (this.mover.hand === 0 || this.other.hand === 0);
  }

  get isLastTurn(): boolean {
    return this.ply + 1 === this.turns;
  }

  endsWith(play: Play): boolean {
    if (this.isLastTurn) return true;
    if (play === PASS) return this.passesLeft === 1;
    return this.firstOut && this.plays.fields[play + LEFT] === 0;
  }

  handAfter(play: Play): Hand {
    return play === PASS ? this.mover.hand : (this.plays.fields[play + LEFT] ?? 0);
  }

  /** The mover's gain in spread by rule 12. Between two, either `outBonus` comes to the same. */
  settlementWith(left: Hand): number {
    const { mover, other } = this;
    const difference = (other.values[other.hand] ?? 0) - (mover.values[left] ?? 0);
    return left === 0 || other.hand === 0 ? 2 * difference : difference;
  }

  /** With `check`, a hash of everything that the position's value depends on. */
  get key(): number {
    const turn = this.firstOut ? 0 : this.ply;
    const state = (((turn << 3) | this.passesLeft) << 16) | (this.mover.key << 8) | this.other.key;
    return this.boardKey ^ scramble(state);
  }

  get check(): number {
    return this.boardCheck;
  }

  /**
   * Once both have passed, a player who would rather play could have done so a turn before. So any
   * longer run that the rules allow has the same value as a run of two, which the search then uses.
   */
  shortenPasses(): void {
    this.passesLeft = Math.min(this.passesLeft, 2);
  }

  /** Lists a side's plays in `plays.listed` from `from` on, and gives their end. */
  gather(side: Side, from: number): number {
    this.layLastPlay();
    return this.plays.gather(side, this.stamps, from);
  }

  /** The mover's move with this key, if there is one. Only between searches. */
  find(key: number): Play | undefined {
    const end = this.gather(this.mover, 0);
    const { listed, fields } = this.plays;
    return [PASS, ...listed.subarray(0, end)].find((play) => fields[play + KEY] === key);
  }

  make(play: Play): void {
    this.layLastPlay();
    const { mover } = this;
    const frame = (this.frames[this.ply++] ??= new Frame(this.grid));
    frame.play = play;
    frame.hand = mover.hand;
    frame.passesLeft = this.passesLeft;
    if (play === PASS) {
      this.passesLeft--;
    } else {
      mover.hand = this.handAfter(play);
      this.passesLeft = this.passesAfterPlay;
      this.unlaid = frame;
    }
    this.turnOver(play);
  }

  takeBack(): void {
    const frame = this.frames[--this.ply];
    if (!frame) throw new Error('No move has been made');
    this.turnOver(frame.play);
    this.mover.hand = frame.hand;
    this.passesLeft = frame.passesLeft;
    if (frame.play !== PASS && this.unlaid !== frame) {
      this.grid.memory.set(frame.grid);
      this.stamps.set(frame.stamps);
    }
    this.unlaid = null;
  }

  /** A play that is yet to be made. */
  describe(play: Play): GeneratedPlay {
    this.layLastPlay();
    const { grid, plays } = this;
    const line = plays.fields[play + LINE] ?? 0;
    const laid = new Int8Array(CELLS);
    const cells: number[] = [];
    for (let rest = plays.fields[play + LAID] ?? 0; rest !== 0; rest &= rest - 1) {
      const cell = cellAt(line, lowestBit(rest));
      laid[cell] = plays.markOf(play, cells.length);
      cells.push(cell);
    }
    const start = grid.startOfRun(Math.min(...cells));
    const end = grid.endOfRun(Math.max(...cells));
    return describePlay(grid, laid, start, end, plays.fields[play + SCORE] ?? 0);
  }

  private turnOver(play: Play): void {
    const { mover } = this;
    this.mover = this.other;
    this.other = mover;
    this.boardKey ^= this.plays.fields[play + KEY] ?? 0;
    this.boardCheck ^= this.plays.fields[play + CHECK] ?? 0;
  }

  private layLastPlay(): void {
    const { grid, plays, unlaid: frame } = this;
    if (!frame) return;
    this.unlaid = null;
    frame.grid.set(grid.memory);
    frame.stamps.set(this.stamps);
    const line = plays.fields[frame.play + LINE] ?? 0;
    const laid = plays.fields[frame.play + LAID] ?? 0;
    for (let rest = laid, nth = 0; rest !== 0; rest &= rest - 1) {
      const cell = cellAt(line, lowestBit(rest));
      grid.put(cell, plays.markOf(frame.play, nth++));
      grid.recheckAround(TWINS[cell] ?? 0);
    }
    grid.recheckAround(cellAt(line, lowestBit(laid)));
    this.stampChangedLines();
  }

  private stampChangedLines(): void {
    const { grid, stamps, letters } = this;
    const { marks, allowed, crossValues } = grid;
    for (let lines = grid.changedLines; lines !== 0; lines &= lines - 1) {
      const line = lowestBit(lines);
      let key = scramble(line + 1);
      let check = scramble(~line);
      for (let cell = cellAt(line, 0); !isEdge(cell); cell++) {
        const mark = marks[cell] ?? NO_TILE;
        const fitting = mark === NO_TILE ? (allowed[cell] ?? 0) & letters : ~mark;
        const crossValue = fitting > 0 ? (crossValues[cell] ?? 0) : 0;
        key = Math.imul(key ^ fitting, 0x9e3779b1);
        key = (key ^ (key >>> 15)) + crossValue;
        check = Math.imul(check ^ crossValue, 0x85ebca6b);
        check = ((check ^ (check >>> 13)) + fitting) | 0;
      }
      stamps[2 * line] = scramble(key);
      stamps[2 * line + 1] = grid.anchorsOf(line) === 0 ? 0 : check | 1;
    }
    grid.changedLines = 0;
  }
}
