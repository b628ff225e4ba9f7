import { decodeText } from '@istaka/lexicon';
import { TILE_SETS, isEndingEntry, type TileSetId } from '@istaka/rules';
import { cutOffCause } from './cut-off.js';
import { asWestern, encodingWarnings, isCodePageText, isWestern } from './encoding.js';
import { sheetOf } from './entries.js';
import { failure, quoted, type GcgReading, type GcgWarning } from './game.js';
import { withOutBonus } from './going-out.js';
import { parseMoveLine, type MoveLine } from './move-line.js';
import { outlineOf, pragmaNamed } from './outline.js';
import { seatPlayers } from './players.js';
import { withoutStandIns } from './stand-ins.js';
import { inferSheet, tileSetNamed } from './tile-set.js';

const DETAILS = ['title', 'description', 'id', 'lexicon'] as const;

/** Reads what a file says, right or wrong. `auditSheet` finds what is wrong. */
export function readGcg(
  source: Uint8Array | string,
  options: { readonly tiles?: TileSetId } = {},
): GcgReading {
  const text = typeof source === 'string' ? source : decodeText(source);
  if (/\0[^\0]/.test(text)) {
    return failure(1, 'not-a-game', 'not a text file, or UTF-16 without a byte order mark');
  }
  const outline = outlineOf(text);
  if (!outline.ok) return outline;
  const layout = pragmaNamed(outline, 'board-layout');
  if (layout && /super/i.test(layout.text)) {
    return failure(layout.line, 'unsupported-board', 'only the 15×15 board is supported');
  }
  const seating = seatPlayers(outline);
  if (!seating.ok) return seating;
  const moves: MoveLine[] = [];
  for (const line of withoutStandIns(seating.moves, outline)) {
    const move = parseMoveLine(line);
    if (!move.ok) return move;
    moves.push(move);
  }

  const named = pragmaNamed(outline, 'tile-distribution', 'tile-set');
  const tileSet = options.tiles ? TILE_SETS[options.tiles] : tileSetNamed(named?.text ?? '');
  const sheet = tileSet
    ? sheetOf(moves, tileSet)
    : inferSheet(moves, seating.players.length, pragmaNamed(outline, 'lexicon')?.text);
  if (!sheet.ok) return sheet;

  const warnings: GcgWarning[] = [...outline.warnings, ...seating.warnings, ...sheet.warnings];
  if (named && !tileSet) {
    const message = `the tile set ${quoted(named.text)} is unknown: scored as ${sheet.tileSet.id}`;
    warnings.push({ line: named.line, code: 'unknown-tile-set', message });
  }
  // Istaka's own files say what was stored, so a penalty in one is a penalty.
  const isOwn = pragmaNamed(outline, 'id')?.text.startsWith('istaka ');
  const entries = isOwn ? sheet.entries : withOutBonus(sheet.entries);
  const cutOff = cutOffCause({ ...sheet, entries }, seating.players.length, outline.endsInMove);
  if (cutOff) {
    const message = `the file seems to be cut off: ${cutOff}`;
    warnings.push({ line: moves.at(-1)?.line ?? 1, code: 'cut-off', message });
  }
  const encoding = isCodePageText(source, text)
    ? pragmaNamed(outline, 'character-encoding')
    : undefined;
  warnings.push(...encodingWarnings(encoding));
  // Programs write Latin-1 here by default, and a Turkish game cannot have meant it.
  const respell = isWestern(encoding) && sheet.tileSet.id !== 'turkish' ? asWestern : String;

  const details: Partial<Record<(typeof DETAILS)[number], string>> = {};
  for (const name of DETAILS) {
    const pragma = pragmaNamed(outline, name);
    if (pragma) details[name] = respell(pragma.text);
  }
  const game = {
    tileSet: sheet.tileSet.id,
    players: seating.players.map(({ nick, name }) => ({
      nick: respell(nick),
      name: respell(name),
    })),
    entries,
    ...(entries !== sheet.entries && { literalEntries: sheet.entries }),
    lines: moves.map(({ line }) => line),
    finished: !cutOff && entries.some(isEndingEntry),
    ...details,
  };
  return { ok: true, game, warnings: warnings.sort((a, b) => a.line - b.line) };
}
