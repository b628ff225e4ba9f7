import { pino, type Logger } from 'pino';
import type { Settings } from './settings.js';

/** The injectable face of the process's JSON logger. */
export class Log {
  readonly pino: Logger;

  constructor(settings: Settings) {
    this.pino = pino({ level: settings.logLevel, serializers: { err: describeError } });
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
