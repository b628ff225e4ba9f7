import type { Fault } from '@istaka/contracts';

export type ProcessRole = 'api' | 'worker';

export interface HealthCheck {
  /** The processes that cannot do their work while it finds a fault. */
  readonly stops: readonly ProcessRole[];
  findFault(): Promise<Fault | null>;
}
