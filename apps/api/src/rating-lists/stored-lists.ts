import type { ListedRatingList, ListLabel } from '@istaka/contracts';
import type { ListRules } from '@istaka/rating';
import { IsNull, LessThanOrEqual, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { ListEntryEntity, RatingListEntity } from './rating-list.entity.js';

/** The latest day first, and of one day the latest to be published. */
export function storedLists(manager: EntityManager): SelectQueryBuilder<RatingListEntity> {
  return manager
    .createQueryBuilder(RatingListEntity, 'list')
    .innerJoinAndSelect('list.label', 'label')
    .orderBy({ 'list.asOf': 'DESC', 'list.publishedAt': 'DESC', 'list.id': 'ASC' });
}

export function findList(manager: EntityManager, id: string): Promise<RatingListEntity | null> {
  return storedLists(manager).where({ id }).getOne();
}

/** The list with which a new one under these rules is compared. */
export function findListBefore(
  manager: EntityManager,
  { pool, asOf }: ListRules,
): Promise<RatingListEntity | null> {
  const isBefore = { pool: pool ?? IsNull(), asOf: LessThanOrEqual(asOf) };
  return storedLists(manager).where(isBefore).limit(1).getOne();
}

export async function findListLabel(
  manager: EntityManager,
  id: string | null | undefined,
): Promise<ListLabel | null> {
  const list = id ? await findList(manager, id) : null;
  return list && { id: list.id, name: list.label.name, asOf: list.asOf };
}

export function listEntriesOf(manager: EntityManager, listId: string): Promise<ListEntryEntity[]> {
  return manager.find(ListEntryEntity, { where: { listId }, order: { line: 'ASC' } });
}

export function listedView(list: RatingListEntity): ListedRatingList {
  const { id, label, asOf, pool, minimumGames, activeMonths, players, publishedAt } = list;
  const rules = { asOf, pool, minimumGames, activeMonths };
  return { id, name: label.name, asOf, rules, players, publishedAt: publishedAt.toISOString() };
}
