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

export function isDiskFull(error: unknown): boolean {
  return codeOf(error) === '53100';
}

// Socket errors, then PostgreSQL's classes for connections, resources, shutdown and storage.
const OUTAGE_CODE =
  /^(ECONN|EPIPE|ETIMEDOUT|ENOENT|ENOTFOUND|EAI_AGAIN|EHOST|ENET|ENOSPC|08|53|57P|58)/;
const OUTAGE_MESSAGE =
  /Connection terminated|timeout exceeded when trying to connect|not queryable/;

/** Whether the database is away or full, as opposed to the service having a bug. */
export function isOutage(error: unknown): boolean {
  // TypeORM gives up a transaction's connection as soon as it breaks.
  if (error instanceof QueryRunnerAlreadyReleasedError) return true;
  return OUTAGE_CODE.test(codeOf(error)) || OUTAGE_MESSAGE.test(String(error));
}
