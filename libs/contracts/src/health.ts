import { z } from 'zod';
import { flagSchema, listOf } from './fields.js';

export const FAULT_CODES = [
  'database-away',
  'database-hangs',
  'disk-stalls',
  'disk-full',
  'disk-nearly-full',
  'queues-away',
  'jobs-late',
  'jobs-failed',
  'log-late',
] as const;

export const faultSchema = z.object({
  /** One of `FAULT_CODES`, or a later one. */
  code: z.string(),
  detail: z.string(),
});
export type Fault = z.infer<typeof faultSchema>;

export const healthQuerySchema = z.object({
  /** Answer 503 for any fault, and not only for one that stops the service. */
  strict: flagSchema.default(false),
});
export type HealthQuery = z.infer<typeof healthQuerySchema>;

export const healthSchema = z.object({
  /** `degraded` still serves, but needs an admin, and comes with its `faults`. */
  status: z.enum(['ok', 'degraded']),
  faults: listOf(faultSchema).optional(),
});
export type HealthReport = z.infer<typeof healthSchema>;
