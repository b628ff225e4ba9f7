import type { LexiconVersion } from '@istaka/contracts';
import { IsNull, LessThan, Not, type EntityManager } from 'typeorm';
import { InstallationValue } from '../platform/index.js';
import type { LexiconText } from './lexicon-text.js';
import { LexiconVersionEntity, WordListEntity } from './lexicon.entity.js';

export const DEFAULT_LIST_ID = 'default';

export const CURRENT_LIST = new InstallationValue<string>('current-word-list');

/** The list whose latest version new games get. */
export async function currentListId(manager: EntityManager): Promise<string> {
  return (await CURRENT_LIST.read(manager)) ?? DEFAULT_LIST_ID;
}

/** The version that new games get. Null until the first start has stored the default list. */
export async function currentHash(manager: EntityManager): Promise<string | null> {
  const list = await manager.findOneBy(WordListEntity, { id: await currentListId(manager) });
  return list?.latestHash ?? null;
}

/** A known version stays as it is. */
export async function storeVersion(
  manager: EntityManager,
  listId: string,
  { hash, text: words, wordCount }: LexiconText,
  amendment: LexiconVersion['amendment'] = null,
): Promise<void> {
  await manager
    .createQueryBuilder()
    .insert()
    .into(LexiconVersionEntity)
    .values({ hash, listId, words, wordCount, amendment })
    .orIgnore()
    .execute();
}

export async function readWordsText(manager: EntityManager, hash: string): Promise<string | null> {
  const select = { hash: true, words: true };
  return (await manager.findOne(LexiconVersionEntity, { select, where: { hash } }))?.words ?? null;
}

export async function readCurrentText(
  manager: EntityManager,
): Promise<Pick<LexiconText, 'hash' | 'text'> | null> {
  const hash = await currentHash(manager);
  const text = hash && (await readWordsText(manager, hash));
  return hash === null || text === null ? null : { hash, text };
}

export async function readWords(manager: EntityManager, hash: string): Promise<string[] | null> {
  return (await readWordsText(manager, hash))?.split('\n').filter(Boolean) ?? null;
}

export function hasUploadedLists(manager: EntityManager): Promise<boolean> {
  return manager.existsBy(WordListEntity, { name: Not(IsNull()) });
}

export function hasVersionOlderThan(manager: EntityManager, time: Date): Promise<boolean> {
  return manager.existsBy(LexiconVersionEntity, { createdAt: LessThan(time) });
}
