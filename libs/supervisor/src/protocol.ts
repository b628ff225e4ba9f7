import { isNativeError } from 'node:util/types';

export interface Running {
  port?: number;
  stop(): Promise<void>;
}

/** Sent over the process channel, where other users cannot read it as they can read arguments. */
export interface Order<Job> {
  job: Job;
  /** Where it may listen. A restarted child gets its old port, which its clients know. */
  port: number;
}

export type Report = { type: 'ready'; port: number } | { type: 'failed'; reason: string };

export const STOP_DEADLINE_MS = 20_000;

export function messageOf(error: unknown): string {
  // A refused connection to a name with several addresses has no message of its own.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return isNativeError(error) ? error.message : String(error);
}

/** The system's name for an error, such as EPERM. */
export function codeOf(error: unknown): string {
  return isNativeError(error) && 'code' in error ? String(error.code) : '';
}
