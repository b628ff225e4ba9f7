import type { ImportStage, ResultsImport } from '@istaka/contracts';
import type { Queryable } from '@istaka/event-store';
import { select } from '../platform/database/database.js';
import type { Refusal } from '../platform/refusal.js';

export type ImportSummary = Pick<
  ResultsImport,
  'games' | 'skipped' | 'known' | 'firstDay' | 'lastDay' | 'players' | 'newPlayers'
>;

export interface StoredImport {
  readonly id: string;
  readonly stage: ImportStage;
  readonly created_at: Date;
  readonly request_hash: string | null;
  readonly summary: ImportSummary | null;
  readonly review: ResultsImport['review'];
  readonly refusal: Refusal | null;
  readonly progress: number;
  readonly added: number;
  readonly ratings_pending: boolean;
}

export const SELECT_IMPORTS = `
  SELECT id, stage, created_at, request_hash, summary, review, refusal, progress,
    (SELECT count(*)::integer FROM results WHERE origin_id = id::text) AS added,
    EXISTS (SELECT FROM stale_ratings) AS ratings_pending
  FROM result_imports`;

const UNCHECKED: ImportSummary = {
  games: 0,
  skipped: 0,
  known: 0,
  firstDay: null,
  lastDay: null,
  players: 0,
  newPlayers: 0,
};

export async function findImport(database: Queryable, id: string): Promise<StoredImport | null> {
  return (await select<StoredImport>(database, `${SELECT_IMPORTS} WHERE id = $1`, [id]))[0] ?? null;
}

export function importView(stored: StoredImport): ResultsImport {
  const { id, stage, summary, review, progress, added } = stored;
  const createdAt = stored.created_at.toISOString();
  return {
    id,
    stage,
    createdAt,
    ...(summary ?? UNCHECKED),
    progress,
    added,
    ratingsPending: stored.ratings_pending,
    review,
  };
}
