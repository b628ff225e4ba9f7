import { QueryRunnerAlreadyReleasedError } from 'typeorm';

function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === '23505';
}

export function isNotPermitted(error: unknown): boolean {
  return codeOf(error) === '42501';
}

export function isTimeout(error: unknown): boolean {
  return codeOf(error) === 'ETIMEDOUT';
}

export function isDiskFull(error: unknown): boolean {
  return codeOf(error) === '53100';
}

// Socket errors, then PostgreSQL's classes for connections, resources, shutdown and storage.
const OUTAGE_CODE = /^(ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOST|ENET|ENOSPC|08|53|57P|58)/;
const OUTAGE_MESSAGE =
  /Connection terminated|timeout exceeded when trying to connect|not queryable/;

/** Whether the database is away or full, as opposed to the service having a bug. */
export function isOutage(error: unknown): boolean {
  // TypeORM gives up a transaction's connection as soon as it breaks.
  if (error instanceof QueryRunnerAlreadyReleasedError) return true;
  // A missing file is an outage only where it is the database's socket.
  if (codeOf(error) === 'ENOENT') return Reflect.get(Object(error), 'syscall') === 'connect';
  return OUTAGE_CODE.test(codeOf(error)) || OUTAGE_MESSAGE.test(String(error));
}
