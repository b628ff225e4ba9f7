import { Worker, type Job } from 'bullmq';

const PAUSE_AFTER_FAILURE_MS = 500;
export const POLL_SECONDS = 0.2;

/** After any failure but a refused connection, BullMQ tries again within 0.1 s and floods the log. */
export class PatientWorker extends Worker {
  override delay(...[milliseconds, abort]: Parameters<Worker['delay']>): Promise<void> {
    return super.delay(milliseconds ?? PAUSE_AFTER_FAILURE_MS, abort);
  }

  protected override async moveToActive(token: string, name?: string): Promise<Job> {
    try {
      return await super.moveToActive(token, name);
    } catch (error) {
      await this.delay();
      throw error;
    }
  }
}

/** PGlite's NOTIFY reaches only its sender, so there a worker must look for jobs itself. */
export class PollingWorker extends PatientWorker {
  // While a delayed job exists, BullMQ sleeps for up to this long and ignores `drainDelay`.
  override get maximumBlockTimeout(): number {
    return POLL_SECONDS;
  }
}
