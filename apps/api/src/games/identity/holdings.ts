import type { RowChange } from '@istaka/event-store';
import { Any, type EntityManager, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import { upsertsInto } from '../../platform/index.js';
import { ResultEntity } from '../results/result.entity.js';
import { SharedResult } from '../shared.view.js';
import { HoldingEntity } from './identity.entity.js';

const HOLDINGS = upsertsInto(HoldingEntity);

export function holdingRow(importId: string, gameId: string, holds = true): RowChange {
  return HOLDINGS.row({ gameId, importId, holds });
}

/** Keeps those games of a query that an import added or found in its file, and has not let go. */
export function heldBy<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  gameIdColumn: string,
  importId: string,
): SelectQueryBuilder<Row> {
  const held = `
    SELECT game_id FROM results own WHERE origin_id = :originId AND NOT EXISTS (
      SELECT FROM holdings WHERE game_id = own.game_id AND import_id = :importId)
    UNION ALL SELECT game_id FROM holdings WHERE import_id = :importId AND holds`;
  return query.andWhere(`${gameIdColumn} IN (${held})`, { importId, originId: importId });
}

/** The results of an import's file that another way had brought in. They are called `result`. */
export function resultsFoundBy(
  manager: EntityManager,
  importId: string,
): SelectQueryBuilder<SharedResult> {
  const onHolding = 'holding.gameId = result.gameId AND holding.importId = :importId';
  return manager
    .createQueryBuilder(SharedResult, 'result')
    .innerJoin(HoldingEntity, 'holding', onHolding, { importId });
}

/** Those of these games that have a copy. */
export async function originalsAmong(
  manager: EntityManager,
  ids: readonly string[],
): Promise<Set<string | null>> {
  const copies = await manager.find(ResultEntity, {
    select: { gameId: true, copyOf: true },
    where: { copyOf: Any(ids) },
  });
  return new Set(copies.map(({ copyOf }) => copyOf));
}
