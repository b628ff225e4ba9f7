import { TILE_SETS, auditSheet } from '@istaka/rules';
import type { GcgGame } from '../game.js';
import { readGcg } from '../read.js';

/** Two players' lines, and then the given ones from line 3. */
export const gcg = (...lines: string[]) =>
  ['#player1 a Işık', '#player2 b Çağrı', ...lines].join('\n');

/** Every kind of line, with nothing wrong but its early end. */
export const EVERY_LINE = gcg(
  '#title Deneme maçı',
  '>a: ADETKLM 8H ADET +12 12',
  '>b: ?ĞİŞÜRT H8 .T +2 2',
  '>b: ?ĞİŞÜRT -- -2 0',
  '>a: KLMÖÇ -KL +0 12',
  '>b: ?ĞİŞÜRT K8 .ıĞ +9 9',
  '>b: (challenge) +5 14',
  '>a: -3 +0 12',
  '>b: - +0 14',
  '>b: (AE) +2 16',
  '>a: AE (AE) -2 10',
  '>a: AE (time) -10 0',
);

export function gameOf(...parameters: Parameters<typeof readGcg>): GcgGame {
  const reading = readGcg(...parameters);
  if (!reading.ok) throw new Error(`line ${reading.line}: ${reading.message}`);
  return reading.game;
}

export const withoutLines = ({ lines, ...game }: GcgGame) => game;

export const auditOf = ({ entries, tileSet, players }: GcgGame) =>
  auditSheet(entries, { tileSet: TILE_SETS[tileSet], seats: players.length });
