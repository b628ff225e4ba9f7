import { pino, stdTimeFunctions, type Logger } from 'pino';
import type { PlatformSettings } from './settings.js';

/** The process's JSON logger. */
export class Log {
  readonly pino: Logger;

  constructor(settings: PlatformSettings) {
    const options = {
      level: settings.logLevel,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level: string) => ({ level }) },
      serializers: { err: describeError },
    };
    // Pino's own writer ends the process when the disk under its output is full.
    this.pino = pino(options, process.stdout);
  }

  error(message: string, error: unknown): void {
    this.pino.error({ err: error }, message);
  }
}

/** A database error also carries the values of its statement, which may be secrets. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  return { name, message, stack, code: 'code' in error ? error.code : undefined };
}
