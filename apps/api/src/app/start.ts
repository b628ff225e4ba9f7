import { drainerOf } from '@istaka/supervisor';
import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { AddressInfo } from 'node:net';
import { Heartbeat } from '../games/index.js';
import { StoreDefaultLexicon } from '../lexicons/index.js';
import { HoldRestoredGames } from '../operations/index.js';
import { PrepareFirstAdmin } from '../people/index.js';
import {
  JobRunner,
  Log,
  Monitor,
  Projections,
  checkSessions,
  createServer,
} from '../platform/index.js';
import { PublicLog } from '../public-log/index.js';
import { RulesInForce } from '../ratings/index.js';
import { FEATURES, appModule } from './app.module.js';
import { createContext } from './context.js';
import type { Settings } from './settings.js';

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

export async function startApi(
  settings: Settings,
  { host, port, siteUrl }: HttpSettings,
): Promise<RunningApi> {
  await checkSessions(settings);
  const log = new Log(settings);
  const options = { settings, features: FEATURES, log, siteUrl };
  const app = await createServer(appModule(settings, log), options);
  return closeOnFailure(app, async () => {
    await app.init();
    await app.get(Projections).rebuildOutdated();
    const commands = app.get(CommandBus);
    await commands.execute(new StoreDefaultLexicon());
    await commands.execute(new HoldRestoredGames());
    await app.get(PublicLog).open();
    const token = await commands.execute(new PrepareFirstAdmin());
    const ratingRules = app.get(RulesInForce);
    await ratingRules.seed();
    await ratingRules.warnOfIgnoredSettings();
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
  await checkSessions(settings);
  const app = await createContext(settings);
  return closeOnFailure(app, async () => {
    await app.get(Projections).rebuildOutdated();
    await app.get(RulesInForce).seed();
    await app.get(CommandBus).execute(new HoldRestoredGames());
    await app.get(JobRunner).start();
    app.get(PublicLog).start();
    await app.get(Monitor).start('worker');
    return { stop: () => app.close() };
  });
}
