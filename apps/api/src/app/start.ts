import { writeRows } from '@istaka/event-store';
import { drainerOf } from '@istaka/supervisor';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus, type Command } from '@nestjs/cqrs';
import type { AddressInfo } from 'node:net';
import { PrepareFirstAdmin } from '../people/accounts/prepare-first-admin.js';
import { HoldRestoredGames } from '../operations/backups/hold-restored-games.js';
import { loadBackup } from '../operations/backups/load-backup.js';
import { SaveBackup } from '../operations/backups/save-backup.js';
import { Heartbeat } from '../games/clocks/heartbeat.js';
import { Database } from '../platform/database/database.js';
import { FillDemo } from './demo/fill-demo.js';
import { previewOpenApi } from '../platform/http/openapi.js';
import { createServer } from '../platform/http/server.js';
import { JobRunner } from '../platform/jobs/job-runner.js';
import { job } from '../platform/jobs/jobs.js';
import { StoreDefaultLexicon } from '../lexicons/store-default-lexicon.js';
import { Log } from '../platform/log.js';
import { Monitor } from '../platform/monitoring/monitor.js';
import { Rebuild } from '../operations/system/rebuild.js';
import { serviceModule } from './app.module.js';
import { readSettings, type Settings } from './settings.js';

export interface Running {
  stop(): Promise<void>;
}

export interface RunningApi extends Running {
  readonly url: string;
  /** The path of the one-time set-up link, while there is no admin. */
  readonly setupPath: string | null;
}

export interface HttpSettings {
  readonly host: string;
  readonly port: number;
  /** Where everything outside /api is passed on to. */
  readonly siteUrl: string | null;
}

async function closeOnFailure<Result>(
  app: INestApplicationContext,
  start: () => Promise<Result>,
): Promise<Result> {
  try {
    return await start();
  } catch (error) {
    await app.close();
    throw error;
  }
}

function createContext(settings: Settings): Promise<INestApplicationContext> {
  const module = serviceModule(settings, new Log(settings));
  return NestFactory.createApplicationContext(module, { logger: false, abortOnError: false });
}

export async function startApi(
  settings: Settings,
  { host, port, siteUrl }: HttpSettings,
): Promise<RunningApi> {
  const log = new Log(settings);
  const app = await createServer(serviceModule(settings, log), { settings, log, siteUrl });
  return closeOnFailure(app, async () => {
    await app.init();
    const commands = app.get(CommandBus);
    await commands.execute(new StoreDefaultLexicon());
    await commands.execute(new HoldRestoredGames());
    const token = await commands.execute(new PrepareFirstAdmin());
    const drain = drainerOf(app.getHttpServer());
    await app.listen(port, host);
    await app.get(Monitor).start('api');
    app.get(Heartbeat).start();
    const address = app.getHttpServer().address() as AddressInfo;
    return {
      url: `http://${host.includes(':') ? `[${host}]` : host}:${String(address.port)}`,
      setupPath: token && `/setup?token=${token}`,
      stop: () => drain(() => app.close()),
    };
  });
}

export async function startWorker(settings: Settings): Promise<Running> {
  const app = await createContext(settings);
  return closeOnFailure(app, async () => {
    // The rating policy may have been changed since the last start.
    await writeRows(app.get(Database).pool, [job('rate-games', {})]);
    await app.get(CommandBus).execute(new HoldRestoredGames());
    await app.get(JobRunner).start();
    await app.get(Monitor).start('worker');
    return { stop: () => app.close() };
  });
}

async function runOnce<Result>(settings: Settings, command: Command<Result>): Promise<Result> {
  const app = await createContext(settings);
  try {
    return await app.get(CommandBus).execute(command);
  } finally {
    await app.close();
  }
}

export function fillDemo(settings: Settings): Promise<void> {
  return runOnce(settings, new FillDemo());
}

export function rebuildReadModels(settings: Settings): Promise<{ streams: number }> {
  return runOnce(settings, new Rebuild());
}

export function backUp(settings: Settings, file: string): Promise<void> {
  return runOnce(settings, new SaveBackup(file));
}

/** Fills an empty database from a backup, and says how many live games are now held. */
export async function restore(settings: Settings, file: string): Promise<{ held: number }> {
  await loadBackup(settings, file);
  return runOnce(settings, new HoldRestoredGames());
}

/** The OpenAPI document that a running API serves. It needs no database. */
export function describeApi(): Promise<object> {
  const settings: Settings = { ...readSettings({}), database: { url: '', engine: 'postgres' } };
  return previewOpenApi(serviceModule(settings, new Log(settings)));
}
