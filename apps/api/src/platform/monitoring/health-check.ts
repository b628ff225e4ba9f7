export type ProcessRole = 'api' | 'worker';

/** Something without which a process cannot do its work. */
export interface HealthCheck {
  /** What is wrong, or null. */
  findFault(role: ProcessRole): Promise<string | null>;
}
