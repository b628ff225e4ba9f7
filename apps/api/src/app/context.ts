import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Log } from '../platform/index.js';
import { appModule } from './app.module.js';
import type { Settings } from './settings.js';

/** The service without HTTP. */
export function createContext(settings: Settings): Promise<INestApplicationContext> {
  const module = appModule(settings, new Log(settings));
  return NestFactory.createApplicationContext(module, { logger: false, abortOnError: false });
}
