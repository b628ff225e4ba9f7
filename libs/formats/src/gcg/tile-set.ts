import { ENGLISH, TURKISH, auditSheet, type TileSet } from '@istaka/rules';
import { sheetOf, type Sheet } from './entries.js';
import type { GcgFailure } from './game.js';
import { tilesOf } from './letters.js';
import type { MoveLine } from './move-line.js';

const ENGLISH_LEXICON = /^(CSW|NWL|TWL|OT?C?WL|OSPD|OSW|SOWPODS|ECWL|CEL|NSWL)/i;

export function tileSetNamed(name: string): TileSet | undefined {
  if (/^(t[uü]rk|tr$)/i.test(name)) return TURKISH;
  return /^(english|en)$/i.test(name) ? ENGLISH : undefined;
}

/**
 * Reads a game that names no tile set: with the set that has its letters, else the one under which
 * fewer lines are wrong. Where nothing tells them apart, the lexicon's name does, or it is Turkish.
 */
export function inferSheet(
  moves: readonly MoveLine[],
  seats: number,
  lexicon = '',
): Sheet | GcgFailure {
  const [likely, other] = ENGLISH_LEXICON.test(lexicon) ? [ENGLISH, TURKISH] : [TURKISH, ENGLISH];
  const first = sheetOf(moves, likely);
  const second = sheetOf(moves, other);
  if (first.ok && second.ok) return misfit(second, seats) < misfit(first, seats) ? second : first;
  // One stray letter in a game of the other set is a typing slip, to be named with its line.
  const lead = foreignLetters(moves, likely) - foreignLetters(moves, other);
  if (lead === 0) return first.ok || !second.ok ? first : second;
  return lead > 0 ? second : first;
}

function foreignLetters(moves: readonly MoveLine[], tileSet: TileSet): number {
  const letters = moves.map((move) => move.rack + move.letters).join('');
  return tilesOf(letters, tileSet).unknown.length;
}

function misfit({ entries, tileSet, warnings }: Sheet, seats: number): number {
  const { findings } = auditSheet(entries, { tileSet, seats });
  return findings.length + warnings.length;
}
