import { z } from 'zod';
import type { AuditOptions } from './options.js';
import { readJson, type Site } from './site.js';

const DEFAULT_WAIT_SECONDS = 120;
const PAUSE_MS = 250;

const stateSchema = z.object({ upToDate: z.boolean() });

/** An honest site's log and ratings follow its results by a moment, and an import's by longer. */
export class Patience {
  private waitedMs = 0;

  constructor(
    private readonly site: Site,
    private readonly options: AuditOptions,
  ) {}

  /** False if the time allowed ran out first. */
  async untilUpToDate(): Promise<boolean> {
    const { sleep, onProgress, waitSeconds: total = DEFAULT_WAIT_SECONDS } = this.options;
    while ((await readJson(this.site, 'log', stateSchema))?.upToDate === false) {
      if (this.waitedMs >= total * 1000) return false;
      onProgress?.({ step: 'waiting', done: Math.floor(this.waitedMs / 1000), total });
      await sleep(PAUSE_MS);
      this.waitedMs += PAUSE_MS;
    }
    return true;
  }
}
