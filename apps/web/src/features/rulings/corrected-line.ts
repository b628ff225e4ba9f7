import type { Replay } from '@istaka/contracts';
import { TILE_SETS, type SheetAction, type SheetEntry, type Step, type Tile } from '@istaka/rules';
import { boardBefore } from '../replay/index.js';
import { readLine, type LineFault } from '../sheets/index.js';

/** A score, and perhaps the running total, which a correction does not use. */
const FIGURES_ALONE = /^\s*([+−-]?)(\d{1,4})(?:\s+[+−-]?\d{1,4})?\s*$/;
const DEDUCTS = ['withdrawal', 'time-penalty', 'rack-penalty'];

function actionOf({ action }: Step): (SheetAction & { exchanged?: readonly Tile[] }) | null {
  switch (action.kind) {
    case 'play':
      return { kind: action.kind, tiles: action.tiles };
    case 'exchange':
      return { kind: action.kind, count: action.count, exchanged: action.tiles ?? [] };
    case 'out-bonus':
    case 'rack-penalty':
      return { kind: action.kind, tiles: action.tiles };
    case 'pass':
    case 'withdrawal':
    case 'challenge-bonus':
    case 'time-penalty':
      return { kind: action.kind };
    default:
      return null;
  }
}

/** A figure alone is the move's right score, written as the sheet shows it. The move stays. */
function rescored(step: Step, text: string): SheetEntry | null {
  const [, sign, points] = FIGURES_ALONE.exec(text) ?? [];
  const action = actionOf(step);
  if (!points || !action) return null;
  const deducts = DEDUCTS.includes(action.kind);
  // Elsewhere `-3` is an exchange.
  if (!deducts && sign && sign !== '+') return null;
  const score = deducts ? 0 - Number(points) : Number(points);
  return { exchanged: [], ...action, seat: step.seat ?? 0, score, total: null, rack: [] };
}

/** Read on the board as it was then. The line keeps its player and rack unless it names others. */
export function correctedLine(
  { turn, text }: { readonly turn: number; readonly text: string },
  { game, steps }: Replay,
): SheetEntry | LineFault {
  const index = steps.findIndex((step) => step.turn === turn);
  const step = steps[index];
  const seat = step?.seat ?? 0;
  const entry =
    (step && rescored(step, text)) ??
    readLine(text, {
      board: boardBefore(steps, index),
      tileSet: TILE_SETS[game.tileSet],
      seats: game.seats.length,
      seat,
      lastPlayer: seat,
    });
  if (typeof entry === 'string' || entry.rack.length > 0) return entry;
  return { ...entry, rack: step?.racks[entry.seat] ?? [] };
}
