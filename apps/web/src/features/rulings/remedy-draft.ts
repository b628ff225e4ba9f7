import type { Dispute, RemedyRequest, Replay } from '@istaka/contracts';
import { TILE_SETS, type Decision, type SheetEntry } from '@istaka/rules';
import { toTileLetters } from '@istaka/lexicon';
import { boardBefore } from '../replay/index.js';
import { readLine, readTiles, type LineFault } from '../sheets/index.js';

export type RemedyType = RemedyRequest['type'];

/** A remedy as its fields hold it. `text` is its word, points, tiles or line. */
export interface RemedyDraft {
  readonly type: RemedyType;
  readonly playerId: string;
  readonly turn: number;
  readonly text: string;
  /** A corrected line is struck rather than replaced. */
  readonly strikes: boolean;
}

const COUNTS_A_RACK = ['out-bonus', 'rack-penalty'];

export function remediesFitting(
  { kind }: Dispute,
  { game, steps }: Replay,
  decision: Decision,
): RemedyType[] {
  const amends = kind === 'word' && decision === 'upheld' && game.lexicon !== null;
  const hasSheet = game.kind !== 'online' && game.ending !== null && game.turns > 0;
  const hasFinalRacks = hasSheet && steps.some(({ action }) => COUNTS_A_RACK.includes(action.kind));
  return [
    ...(game.lexicon === null ? [] : (['allow-word'] as const)),
    ...(amends ? (['add-word', 'remove-word'] as const) : []),
    'adjust-score',
    ...(hasSheet ? (['correct-entry', 'recount'] as const) : []),
    ...(hasFinalRacks ? (['correct-final-rack'] as const) : []),
    'award-game',
    'void-game',
  ];
}

export function newDraft(type: RemedyType, dispute: Dispute, { steps }: Replay): RemedyDraft {
  const turn = steps.some((step) => step.turn === dispute.turn) ? dispute.turn : null;
  const text = type.endsWith('-word') ? (dispute.word ?? '') : '';
  return { type, playerId: '', turn: turn ?? 1, text, strikes: false };
}

export function remedyOf(draft: RemedyDraft, replay: Replay): RemedyRequest | LineFault {
  const { type, playerId, turn, text } = draft;
  switch (type) {
    case 'allow-word':
    case 'add-word':
    case 'remove-word':
      return { type, word: toTileLetters(text) };
    case 'adjust-score':
      return { type, playerId, points: Number(text) };
    case 'correct-entry': {
      if (draft.strikes) return { type, turn, entry: null };
      const entry = correctedLine(draft, replay);
      // Only readonly marks differ between a sheet's line and the API's.
      return typeof entry === 'string' ? entry : ({ type, turn, entry } as RemedyRequest);
    }
    case 'correct-final-rack': {
      const tiles = readTiles(text, TILE_SETS[replay.game.tileSet]);
      return tiles ? { type, playerId, tiles } : 'unknown-letter';
    }
    case 'award-game':
      return { type, playerId };
    case 'recount':
    case 'void-game':
      return { type };
  }
}

/** Read on the board as it was then. The line keeps its player and rack unless it names others. */
function correctedLine(
  { turn, text }: RemedyDraft,
  { game, steps }: Replay,
): SheetEntry | LineFault {
  const index = steps.findIndex((step) => step.turn === turn);
  const seat = steps[index]?.seat ?? 0;
  const entry = readLine(text, {
    board: boardBefore(steps, index),
    tileSet: TILE_SETS[game.tileSet],
    seats: game.seats.length,
    seat,
    lastPlayer: seat,
  });
  if (typeof entry === 'string' || entry.rack.length > 0) return entry;
  return { ...entry, rack: steps[index]?.racks[entry.seat] ?? [] };
}
