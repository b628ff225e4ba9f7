// What the command line does once, and then ends.
import type { ResetLink } from '@istaka/contracts';
import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import {
  CompareRestored,
  GetBackupStatus,
  HoldRestoredGames,
  Rebuild,
  SaveBackup,
  loadBackup,
  type BackupProof,
} from '../operations/index.js';
import { RestoreAdmin } from '../people/index.js';
import {
  Database,
  Log,
  Projections,
  Rebuilder,
  inThread,
  prepareAsOwner,
  previewOpenApi,
  type ServiceRole,
} from '../platform/index.js';
import { PublicLog, closeRestoredLog } from '../public-log/index.js';
import { FEATURES, appModule } from './app.module.js';
import { createContext } from './context.js';
import { FillDemo } from './demo/fill-demo.js';
import { readSettings, type Settings } from './settings.js';

async function withService<Result>(
  settings: Settings,
  work: (app: INestApplicationContext) => Promise<Result>,
): Promise<Result> {
  const app = await createContext(settings);
  try {
    return await work(app);
  } finally {
    await app.close();
  }
}

function run<Result>(settings: Settings, command: Command<Result>): Promise<Result> {
  return withService(settings, (app) => app.get(CommandBus).execute(command));
}

function runOnReadModels<Result>(settings: Settings, command: Command<Result>): Promise<Result> {
  return withService(settings, async (app) => {
    await app.get(Projections).rebuildOutdated();
    return app.get(CommandBus).execute(command);
  });
}

export function fillDemo(settings: Settings): Promise<void> {
  return runOnReadModels(settings, new FillDemo());
}

export function rebuildReadModels(settings: Settings): Promise<{ streams: number }> {
  const { url, engine } = settings.database;
  const given = { ...settings, database: { url, engine } };
  return run(settings, new Rebuild(() => inThread('bundle/index.js', helpRebuild)(given)));
}

/** Does free parts of the rebuild that is under way. `rebuildReadModels` runs it in threads. */
export function helpRebuild(settings: Settings): Promise<void> {
  return withService(settings, (app) => app.get(Rebuilder).doParts());
}

export function backUp(settings: Settings, file: string): Promise<void> {
  return run(settings, new SaveBackup(file));
}

/** Fills an empty database from a backup, and says how many live games are now held. */
export async function restore(
  settings: Settings,
  file: string,
  erasureLists: readonly string[] = [],
): Promise<{ held: number; leftOut?: readonly string[]; erased?: number }> {
  const { leftOut, erased } = await loadBackup(settings, FEATURES, file, erasureLists);
  const { held } = await runOnReadModels(settings, new HoldRestoredGames());
  return { held, ...(leftOut.length > 0 && { leftOut }), ...(erased > 0 && { erased }) };
}

/** For a database that was put back by other means than `restore`. Gives the new log's name. */
export function startNewLog(settings: Settings): Promise<string> {
  return withService(settings, async (app) => {
    await closeRestoredLog(app.get(Database).manager);
    return app.get(PublicLog).open();
  });
}

/** The file of the last automatic backup that was written whole, if any. */
export async function lastBackupFile(settings: Settings): Promise<string | null> {
  const { last } = await withService(settings, (app) =>
    app.get(QueryBus).execute(new GetBackupStatus()),
  );
  return last?.files.find(({ error }) => error === null)?.path ?? null;
}

/** Restores a backup into the empty database `scratch`, and compares that with the real one. */
export async function proveBackup(
  settings: Settings,
  scratch: Settings['database'],
  file: string,
): Promise<BackupProof> {
  const scratchSettings = { ...settings, database: scratch, redisUrl: null, logLevel: 'error' };
  const loaded = await loadBackup(scratchSettings, FEATURES, file);
  return withService(scratchSettings, async (restored) => {
    await restored.get(Projections).rebuildOutdated();
    return run(settings, new CompareRestored(restored.get(Database), loaded));
  });
}

/** Null if there is no such account. */
export function restoreAdmin(settings: Settings, username: string): Promise<ResetLink | null> {
  return run(settings, new RestoreAdmin(username));
}

/** The OpenAPI document that a running API serves. It needs no database. */
export function describeApi(): Promise<object> {
  const settings: Settings = { ...readSettings({}), database: { url: '', engine: 'postgres' } };
  return previewOpenApi(appModule(settings, new Log(settings)));
}

/** Migrates the database and sets up its queues, as its owner. */
export function prepareDatabase(
  settings: Settings,
  role: Pick<ServiceRole, 'name' | 'password'> | null,
): Promise<void> {
  return prepareAsOwner(settings, FEATURES, role);
}
