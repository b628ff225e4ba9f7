import type { ImportStage, ResultsImport } from '@istaka/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import { ArrayOverlap, In, IsNull, Or, Raw, type EntityManager } from 'typeorm';
import { SharedResult } from '../games/index.js';
import { previewVersionOf, updatesOf, write, type Database } from '../platform/index.js';
import {
  areRatingsPending,
  readPoolChoice,
  reratingOfGamesFoundBy,
  reratingOfImport,
} from '../ratings/index.js';
import { ImportEntity, type ImportSummary } from './import.entity.js';

export const BATCH_SIZE = 500;
export const IMPORT_PROGRESS = updatesOf(ImportEntity, ['progress']);

const UNCHECKED: ImportSummary = {
  games: 0,
  skipped: 0,
  known: 0,
  firstDay: null,
  lastDay: null,
  players: 0,
  newPlayers: 0,
};

const CHECK_TIMEOUT_MS = 120_000;

export function versionOfCheck({ summary, review }: ImportEntity): string {
  return previewVersionOf({ summary, review });
}

/** Waits for the worker. If that is busy for too long, the import is still at its stage `checking`. */
export async function afterCheck(manager: EntityManager, id: string): Promise<ImportEntity | null> {
  const giveUpAt = Date.now() + CHECK_TIMEOUT_MS;
  for (;;) {
    const stored = await manager.findOneBy(ImportEntity, { id });
    if (stored?.stage !== 'checking' || Date.now() > giveUpAt) return stored;
    await sleep(100);
  }
}

/** A list gives `shared`, which it has read once for all its rows. */
export async function importView(
  manager: EntityManager,
  stored: ImportEntity,
  shared?: Pick<ResultsImport, 'pool' | 'ratingsPending'>,
): Promise<ResultsImport> {
  const { id, stage, summary, review, progress } = stored;
  return {
    id,
    stage,
    createdAt: stored.createdAt.toISOString(),
    ...(summary ?? UNCHECKED),
    progress,
    added: stored.added ?? (await manager.countBy(SharedResult, { originId: id })),
    kept:
      stage === 'withdrawn' && stored.mayKeep
        ? await manager.countBy(SharedResult, { originId: id, void: false })
        : 0,
    ...(shared ?? {
      ...(await readPoolChoice(manager, id)),
      ratingsPending: await areRatingsPending(manager),
    }),
    version: versionOfCheck(stored),
    review,
  };
}

/** With its file, if it is at this stage. */
export async function findUpload(
  manager: EntityManager,
  id: string,
  stage: ImportStage,
): Promise<(ImportEntity & { file: Buffer }) | null> {
  const upload = await manager
    .createQueryBuilder(ImportEntity, 'upload')
    .addSelect('upload.file')
    .where({ id, stage })
    .getOne();
  return upload?.file ? { ...upload, file: upload.file } : null;
}

/** Closes an import's stage, and has ratings worked out again from its first game, both at once. */
export function finishStage(
  database: Database,
  id: string,
  from: 'importing' | 'withdrawing',
): Promise<void> {
  return database.transaction(async (manager) => {
    const stage = from === 'importing' ? 'done' : 'withdrawn';
    const added = await manager.countBy(SharedResult, { originId: id });
    // An appeal can bring back a game that a ruling voided.
    const mayKeep = await manager.existsBy(SharedResult, [
      { originId: id, void: false },
      { originId: id, voidReason: 'ruling' },
    ]);
    const closed = { stage, file: null, choices: null, added, mayKeep } as const;
    await manager.update(ImportEntity, { id, stage: from }, closed);
    await write(manager, ...(await reratingOfImport(manager, id)));
    if (stage === 'withdrawn') await write(manager, ...(await reratingOfGamesFoundBy(manager, id)));
  });
}

export async function deleteUnstartedImports(manager: EntityManager): Promise<void> {
  const createdAt = Raw((column) => `${column} < now() - interval '1 day'`);
  await manager.delete(ImportEntity, { stage: In(['previewed', 'refused']), createdAt });
}

/** Deletes the previews that hold an erased name, or may. Their files can be uploaded again. */
export async function deletePreviews(
  manager: EntityManager,
  _ids: string[],
  nameKeys: string[],
): Promise<void> {
  await manager.delete(ImportEntity, { stage: 'refused' });
  await manager.delete(ImportEntity, {
    stage: In(['checking', 'previewed']),
    preview: true,
    nameKeys: Or(IsNull(), ArrayOverlap(nameKeys)),
  });
}
