import { DEFAULT_RATING_POLICY } from '@istaka/rating';
import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import type { AnalysisSettings } from '../analysis/index.js';
import type { BackupSettings } from '../operations/index.js';
import type { PeopleSettings } from '../people/index.js';
import { SettingError, type PlatformSettings } from '../platform/index.js';
import type { RatingSettings } from '../ratings/index.js';

export interface Settings
  extends PlatformSettings, PeopleSettings, RatingSettings, AnalysisSettings, BackupSettings {}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

function canBeFolder(path: string): boolean {
  return existsSync(path)
    ? statSync(path).isDirectory()
    : dirname(path) === path || canBeFolder(dirname(path));
}

const onOff = z.enum(['on', 'off']);
const positive = z.coerce.number().positive();
const { initial, provisionalK, establishedK, provisionalGames } = DEFAULT_RATING_POLICY;

const environmentSchema = z.object({
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'expected a redis:// address' }).optional(),
  // The login takes no longer one.
  ISTAKA_ADMIN_PASSWORD: z.string().max(200).optional(),
  ISTAKA_BACKUPS: z.string().refine(canBeFolder, 'expected a folder').optional(),
  ISTAKA_RATE_LIMIT: onOff.default('on'),
  ISTAKA_TRUST_PROXY: z
    .string()
    .regex(/^(on|off|\d)$/, 'expected on, off or the number of proxies, up to 9')
    .transform((text) => (/\d/.test(text) ? Number(text) : text === 'on'))
    .default(false),
  ISTAKA_TIME_ZONE: z
    .string()
    .refine(isTimeZone, 'expected a time zone such as Europe/Istanbul')
    .default('Europe/Istanbul'),
  ISTAKA_RATED_GAMES: z.enum(['anyone', 'officials']).default('anyone'),
  ISTAKA_RATING_INITIAL: positive.default(initial),
  ISTAKA_RATING_K_PROVISIONAL: positive.default(provisionalK),
  ISTAKA_RATING_K: positive.default(establishedK),
  ISTAKA_RATING_PROVISIONAL_GAMES: z.coerce.number().int().min(0).default(provisionalGames),
  ISTAKA_ANALYSIS_PRIORITY: z.enum(['low', 'normal']).default('low'),
  ISTAKA_METRICS_PORT: z.coerce.number().int().min(1).max(65535).optional(),
  ISTAKA_METRICS_HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], 'expected an address')
    .default('127.0.0.1'),
  ISTAKA_LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('warn'),
});

export const SETTING_NAMES = Object.keys(environmentSchema.shape);

export function readSettings(environment: NodeJS.ProcessEnv): Omit<Settings, 'database'> {
  const given = Object.entries(environment).filter(([, value]) => value !== '');
  const { data: env, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (!env) {
    const faults = error.issues.map((issue) => `${issue.path.join()}: ${issue.message}`);
    throw new SettingError(faults.join('\n'));
  }
  return {
    redisUrl: env.REDIS_URL ?? null,
    adminPassword: env.ISTAKA_ADMIN_PASSWORD ?? null,
    rateLimit: env.ISTAKA_RATE_LIMIT === 'on',
    trustProxy: env.ISTAKA_TRUST_PROXY,
    timeZone: env.ISTAKA_TIME_ZONE,
    ratedGames: env.ISTAKA_RATED_GAMES,
    ratingPolicy: {
      initial: env.ISTAKA_RATING_INITIAL,
      provisionalK: env.ISTAKA_RATING_K_PROVISIONAL,
      establishedK: env.ISTAKA_RATING_K,
      provisionalGames: env.ISTAKA_RATING_PROVISIONAL_GAMES,
    },
    analysisPriority: env.ISTAKA_ANALYSIS_PRIORITY,
    backupFolder: env.ISTAKA_BACKUPS ?? null,
    logLevel: env.ISTAKA_LOG_LEVEL,
    metricsAddress: env.ISTAKA_METRICS_PORT
      ? { host: env.ISTAKA_METRICS_HOST, port: env.ISTAKA_METRICS_PORT }
      : null,
  };
}
