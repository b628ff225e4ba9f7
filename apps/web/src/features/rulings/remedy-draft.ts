import type { Dispute, RemedyRequest, Replay } from '@istaka/contracts';
import { TILE_SETS, type Decision } from '@istaka/rules';
import { toTileLetters } from '@istaka/lexicon';
import { readTiles, type LineFault } from '../sheets/index.js';
import { correctedLine } from './corrected-line.js';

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
