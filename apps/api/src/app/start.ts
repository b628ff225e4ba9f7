import { drainerOf } from '@istaka/supervisor';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus, type Command } from '@nestjs/cqrs';
import type { AddressInfo } from 'node:net';
import { Heartbeat } from '../games/index.js';
import { StoreDefaultLexicon } from '../lexicons/index.js';
import { HoldRestoredGames, Rebuild, SaveBackup, loadBackup } from '../operations/index.js';
import { PrepareFirstAdmin } from '../people/index.js';
import {
  Database,
  JobRunner,
  Log,
  Monitor,
  Projections,
  createServer,
  prepareAsOwner,
  previewOpenApi,
  write,
  type ServiceRole,
} from '../platform/index.js';
import { RATE_GAMES } from '../ratings/index.js';
import { FEATURES, appModule } from './app.module.js';
import { FillDemo } from './demo/fill-demo.js';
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
  const module = appModule(settings, new Log(settings));
  return NestFactory.createApplicationContext(module, { logger: false, abortOnError: false });
}

export async function startApi(
  settings: Settings,
  { host, port, siteUrl }: HttpSettings,
): Promise<RunningApi> {
  const log = new Log(settings);
  const options = { settings, features: FEATURES, log, siteUrl };
  const app = await createServer(appModule(settings, log), options);
  return closeOnFailure(app, async () => {
    await app.init();
    await app.get(Projections).rebuildOutdated();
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
    await app.get(Projections).rebuildOutdated();
    // The rating policy may have been changed since the last start.
    await write(app.get(Database).manager, RATE_GAMES.request({}));
    await app.get(CommandBus).execute(new HoldRestoredGames());
    await app.get(JobRunner).start();
    await app.get(Monitor).start('worker');
    return { stop: () => app.close() };
  });
}

async function runOnce<Result>(
  settings: Settings,
  command: Command<Result>,
  { needsReadModels = true } = {},
): Promise<Result> {
  const app = await createContext(settings);
  try {
    if (needsReadModels) await app.get(Projections).rebuildOutdated();
    return await app.get(CommandBus).execute(command);
  } finally {
    await app.close();
  }
}

export function fillDemo(settings: Settings): Promise<void> {
  return runOnce(settings, new FillDemo());
}

export function rebuildReadModels(settings: Settings): Promise<{ streams: number }> {
  return runOnce(settings, new Rebuild(), { needsReadModels: false });
}

export function backUp(settings: Settings, file: string): Promise<void> {
  return runOnce(settings, new SaveBackup(file), { needsReadModels: false });
}

/** Fills an empty database from a backup, and says how many live games are now held. */
export async function restore(settings: Settings, file: string): Promise<{ held: number }> {
  await loadBackup(settings, FEATURES, file);
  return runOnce(settings, new HoldRestoredGames());
}

/** The OpenAPI document that a running API serves. It needs no database. */
export function describeApi(): Promise<object> {
  const settings: Settings = { ...readSettings({}), database: { url: '', engine: 'postgres' } };
  return previewOpenApi(appModule(settings, new Log(settings)));
}

/** All that takes the database's owner, so that the api and the worker need not be it. */
export function prepareDatabase(
  settings: Settings,
  role: Pick<ServiceRole, 'name' | 'password'> | null,
): Promise<void> {
  return prepareAsOwner(settings, FEATURES, role);
}
