import {
  BLANK,
  EMPTY_BOARD,
  TILE_SETS,
  auditSheet,
  isEndingEntry,
  type Board,
  type SheetEntry,
  type Tile,
  type TileSet,
} from '@istaka/rules';
import { tidy } from '../tidy.js';
import type { GcgGame, GcgPlayer } from './game.js';
import { UNKNOWN_RACK } from './move-line.js';
import { standInNote } from './stand-ins.js';
import { playWords } from './write-play.js';
import { usableRacks } from './write-racks.js';

type WritableGame = Omit<GcgGame, 'lines'>;

/** The program that is to read a file. No form of a rack penalty is read by both. */
export type GcgDialect = 'macondo' | 'quackle';

const DEBITS = new Set<SheetEntry['kind']>(['withdrawal', 'rack-penalty', 'time-penalty']);

/** A game as GCG, to be saved as UTF-8. Written figures are kept, and missing ones computed. */
export function writeGcg(game: WritableGame, dialect: GcgDialect = 'macondo'): string {
  return textOf(game, dialect);
}

/** A game as GCG with no tile filled in. Stored games' ids are hashes of it: it must never change. */
export function canonicalGcg(game: WritableGame): string {
  return textOf(game, null);
}

function textOf(game: WritableGame, dialect: GcgDialect | null): string {
  const tileSet = TILE_SETS[game.tileSet];
  const nicks = uniqueNicks(game.players);
  const { rows } = auditSheet(game.entries, { tileSet, seats: nicks.length });
  const racks = dialect ? usableRacks(game.entries, rows, tileSet) : [];

  const moves = game.entries.flatMap((entry, index) => {
    const nick = nicks[entry.seat];
    const row = rows[index];
    if (nick === undefined || !row) throw new RangeError(`Nobody sits in seat ${entry.seat}.`);
    const board = rows[index - 1]?.board ?? EMPTY_BOARD;
    const points = entry.score ?? row.computed;
    const recorded = recordedTiles(entry);
    const usable = dialect ? usableTiles(entry, racks[index] ?? []) : recorded;
    // Quackle reads a line as part of the ending only if it begins with the bracket.
    const isBare = dialect === 'quackle' && entry.kind === 'rack-penalty' && points <= 0;
    const tiles = isBare ? usable.slice(usable.indexOf(' ')) : usable;
    const note = usable === recorded ? [] : [standInNote(tiles, recorded)];
    return actionsOf(entry, board, tileSet).flatMap((action, part) => {
      const score = signed(part === 0 ? points : 0, entry);
      const move = action === '' ? tiles : `${tiles} ${action}`;
      return [`>${nick}: ${move} ${score} ${row.declaredTotal}`, ...note];
    });
  });

  const lines = [
    // Other readers take a file for Latin-1 unless this comes first.
    '#character-encoding UTF-8',
    ...pragma('title', game.title),
    ...pragma('description', game.description),
    ...pragma('id', game.id),
    ...pragma('lexicon', game.lexicon),
    ...pragma('tile-distribution', game.tileSet),
    ...game.players.flatMap(({ name }, seat) =>
      pragma(`player${seat + 1}`, `${nicks[seat]} ${tidy(name) || nicks[seat]}`),
    ),
    ...moves,
    ...(game.finished ? [] : ['#incomplete']),
  ];
  return `${lines.join('\n')}\n`;
}

function pragma(name: string, value = ''): string[] {
  const text = tidy(value);
  return text === '' ? [] : [`#${name} ${text}`];
}

function uniqueNicks(players: readonly GcgPlayer[]): string[] {
  const nicks: string[] = [];
  for (const [seat, { nick, name }] of players.entries()) {
    const plain = (tidy(nick) || tidy(name) || `player${seat + 1}`).replaceAll(' ', '_');
    let unique = plain;
    for (let count = 2; nicks.includes(unique); count += 1) unique = `${plain}_${count}`;
    nicks.push(unique);
  }
  return nicks;
}

/** The tiles that a line begins with: its rack, and for an ending line those in the bracket. */
function recordedTiles(entry: SheetEntry): string {
  if (!isEndingEntry(entry)) return spelled(entry.rack);
  const rack = entry.rack.length === 0 ? entry.tiles : entry.rack;
  return `${entry.kind === 'out-bonus' ? '' : spelled(rack)} (${entry.tiles.join('')})`;
}

/** Macondo reads no empty bracket, nor a penalty whose rack and bracket differ, even in order. */
function usableTiles(entry: SheetEntry, rack: readonly Tile[]): string {
  if (!isEndingEntry(entry)) return spelled(rack);
  const tiles = spelled(entry.tiles) || BLANK;
  return `${entry.kind === 'out-bonus' ? '' : tiles} (${tiles})`;
}

function spelled(tiles: readonly Tile[]): string {
  return (tiles.join('') === UNKNOWN_RACK ? tiles.toSorted() : tiles).join('');
}

function actionsOf(entry: SheetEntry, board: Board, tileSet: TileSet): string[] {
  switch (entry.kind) {
    case 'play':
      return playWords(entry.tiles, board, tileSet);
    case 'pass':
      return ['-'];
    case 'exchange':
      return [
        `-${entry.exchanged.length === entry.count ? entry.exchanged.join('') : entry.count}`,
      ];
    case 'withdrawal':
      return ['--'];
    case 'challenge-bonus':
      return ['(challenge)'];
    case 'time-penalty':
      return ['(time)'];
    case 'out-bonus':
    case 'rack-penalty':
      return [''];
  }
}

/** The sign tells a penalty from a bonus, so a debit of nothing is `-0`. */
function signed(score: number, { kind }: SheetEntry): string {
  const isDebit = score < 0 || (score === 0 && DEBITS.has(kind));
  return `${isDebit ? '-' : '+'}${Math.abs(score)}`;
}
