import type { Remedy } from '@istaka/rules';
import type { EntityManager } from 'typeorm';
import { Port, type Features } from '../platform/index.js';
import { AmendedListEntity, LexiconVersionEntity } from './lexicon.entity.js';
import { currentListId } from './versions.js';

export interface WordRuling {
  readonly disputeId: string;
  /** The game's version at the ruling, which tells an appeal from the ruling before it. */
  readonly version: number;
  /** The game's lexicon. */
  readonly lexicon: string | null;
  readonly remedies: readonly Remedy[];
}

/** The last ruling of each dispute that ever added or removed a word, oldest first. */
export const WORD_RULINGS = new Port<(manager: EntityManager) => Promise<WordRuling[]>>(
  'rulings that add or remove a word',
);

/** The standing rulings that belong to a list. Those of 0.1.0 have no row, and stay with their game's. */
export async function rulingsOnList(
  manager: EntityManager,
  features: Features,
  listId: string,
): Promise<WordRuling[]> {
  const versions = await manager.findBy(LexiconVersionEntity, { listId });
  const hashes = new Set<string | null>(versions.map(({ hash }) => hash));
  const rows = await manager.find(AmendedListEntity);
  const listOf = new Map(rows.map((row) => [row.disputeId, row.listId]));
  const rulings = await features.adapterOf(WORD_RULINGS)(manager);
  return rulings.filter(({ disputeId, lexicon }) =>
    listOf.has(disputeId) ? listOf.get(disputeId) === listId : hashes.has(lexicon),
  );
}

/** Gives a new ruling to the list in use. Answers with the lists that it joins or leaves. */
export async function assignRuling(
  manager: EntityManager,
  features: Features,
  { disputeId, lexicon: hash }: { disputeId: string; lexicon: string },
): Promise<Set<string>> {
  const assigned = await manager.findOneBy(AmendedListEntity, { disputeId });
  const before = assigned ?? (await manager.findOneByOrFail(LexiconVersionEntity, { hash }));
  const rulings = await features.adapterOf(WORD_RULINGS)(manager);
  const rulingVersion = rulings.find((each) => each.disputeId === disputeId)?.version;
  if (rulingVersion === undefined || rulingVersion === assigned?.rulingVersion) {
    return new Set([before.listId]);
  }
  const listId = await currentListId(manager);
  await manager.upsert(AmendedListEntity, { disputeId, rulingVersion, listId }, ['disputeId']);
  return new Set([before.listId, listId]);
}
