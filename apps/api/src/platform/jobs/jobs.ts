import { OUTBOX, type RowChange } from '@istaka/event-store';

type NoPayload = Record<string, never>;

/** Every job, with its payload. Payloads hold ids only, never names. */
export interface JobPayloads {
  'settle-game': { gameId: string };
  'enforce-deadline': { gameId: string };
  'play-bot-turn': { gameId: string };
  'follow-tournament': { tournamentId: string };
  'rate-games': NoPayload;
  'amend-lexicons': NoPayload;
  'write-backup': NoPayload;
  'check-import': { importId: string };
  'apply-import': { importId: string };
  'withdraw-import': { importId: string };
  rebuild: NoPayload;
}
export type JobName = keyof JobPayloads;

/** Separate queues, so that a long re-rating never delays a settlement or a timeout. */
export const QUEUE_CONCURRENCY = { games: 4, ratings: 1, background: 1, bulk: 1 } as const;
export type QueueName = keyof typeof QUEUE_CONCURRENCY;

export const QUEUE_OF_JOB: Readonly<Record<JobName, QueueName>> = {
  'settle-game': 'games',
  'enforce-deadline': 'games',
  'play-bot-turn': 'games',
  'follow-tournament': 'games',
  'rate-games': 'ratings',
  'amend-lexicons': 'background',
  'write-backup': 'background',
  'check-import': 'background',
  'apply-import': 'bulk',
  'withdraw-import': 'bulk',
  rebuild: 'bulk',
};

export const QUEUE_NAMES = [...new Set(Object.values(QUEUE_OF_JOB))];

export function isJobName(name: string): name is JobName {
  return Object.hasOwn(QUEUE_OF_JOB, name);
}

/** The outbox row that asks for a job. */
export function job<Name extends JobName>(
  name: Name,
  payload: JobPayloads[Name],
  runAt: Date | null = null,
): RowChange {
  return OUTBOX.row({ job: name, payload, run_at: runAt });
}
