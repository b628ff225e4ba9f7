import {
  EMPTY_BOARD,
  TILE_SETS,
  auditSheet,
  type Board,
  type SheetEntry,
  type TileSet,
} from '@istaka/rules';
import { tidy } from '../tidy.js';
import type { GcgGame, GcgPlayer } from './game.js';
import { UNKNOWN_RACK } from './move-line.js';
import { playWords } from './write-play.js';

const DEBITS = new Set<SheetEntry['kind']>(['withdrawal', 'rack-penalty', 'time-penalty']);

/** A game as GCG, to be saved as UTF-8. Written figures are kept, and missing ones computed. */
export function writeGcg(game: Omit<GcgGame, 'lines'>): string {
  const tileSet = TILE_SETS[game.tileSet];
  const nicks = uniqueNicks(game.players);
  const { rows } = auditSheet(game.entries, { tileSet, seats: nicks.length });

  const moves = game.entries.flatMap((entry, index) => {
    const nick = nicks[entry.seat];
    const row = rows[index];
    if (nick === undefined || !row) throw new RangeError(`Nobody sits in seat ${entry.seat}.`);
    const board = rows[index - 1]?.board ?? EMPTY_BOARD;
    return actionsOf(entry, board, tileSet).map((action, part) => {
      const score = signed(part === 0 ? (entry.score ?? row.computed) : 0, entry);
      return `>${nick}: ${rackOf(entry)} ${action} ${score} ${row.declaredTotal}`;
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

function rackOf(entry: SheetEntry): string {
  if (entry.kind === 'out-bonus') return '';
  const tiles = entry.kind === 'rack-penalty' && entry.rack.length === 0 ? entry.tiles : entry.rack;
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
      return [`(${entry.tiles.join('')})`];
  }
}

/** The sign tells a penalty from a bonus, so a debit of nothing is `-0`. */
function signed(score: number, { kind }: SheetEntry): string {
  const isDebit = score < 0 || (score === 0 && DEBITS.has(kind));
  return `${isDebit ? '-' : '+'}${Math.abs(score)}`;
}
