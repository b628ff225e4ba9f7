import { nodeCryptography } from '@istaka/api';
import { CannotAudit, audit, type AuditReport, type Site } from '@istaka/audit';
import { moveIntoPlace } from '@istaka/supervisor';
import { randomInt } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { UnreadableInput, reportNegativeFinding, writing } from '../input.js';
import { readReceiptFile } from '../json-files.js';
import { readCheckpointFile } from './checkpoint-file.js';
import { httpSite } from './http-site.js';
import { progressLine } from './progress.js';
import { describeAudit } from './report-text.js';
import { SavingSite, savedSite } from './saved-site.js';

export interface AuditFlags {
  readonly key?: string[];
  readonly since?: string;
  readonly receipt?: string;
  readonly save?: string;
  readonly saveCheckpoint?: string;
  readonly sample?: number;
  readonly wait?: number;
  readonly json?: boolean;
}

const LOTS = 2 ** 47;

function siteAt(address: string): { site: Site; isSaved: boolean } {
  if (!/^https?:/i.test(address)) return { site: savedSite(address), isSaved: true };
  if (!URL.canParse(address)) throw new UnreadableInput(address, 'not an address');
  return { site: httpSite(new URL(address).origin), isSaved: false };
}

/** It may be the file that --since named, so it is replaced whole or not at all. */
function keepCheckpoint(file: string, checkpoint: string): Promise<void> {
  return writing(file, async () => {
    await writeFile(`${file}.partial`, checkpoint, { flush: true });
    await moveIntoPlace(`${file}.partial`, file);
  });
}

export async function run(address: string, flags: AuditFlags): Promise<void> {
  const { site, isSaved } = siteAt(address);
  const since = flags.since === undefined ? undefined : await readCheckpointFile(flags.since);
  const receipt = flags.receipt === undefined ? undefined : await readReceiptFile(flags.receipt);
  const saving = flags.save === undefined ? null : await SavingSite.into(flags.save, site);

  const progress = progressLine();
  let report: AuditReport;
  try {
    report = await audit(saving ?? site, {
      cryptography: nodeCryptography,
      random: () => randomInt(LOTS) / LOTS,
      sleep,
      isSaved,
      trustedKeys: flags.key,
      since,
      receipt,
      sample: flags.sample,
      waitSeconds: flags.wait,
      onProgress: progress.show,
    });
  } catch (error) {
    if (!(error instanceof CannotAudit)) throw error;
    throw new UnreadableInput(address, `cannot be audited: ${error.message}`);
  } finally {
    progress.clear();
  }

  const asked = { isSaved, since, hasKey: flags.key !== undefined };
  console.log(flags.json ? JSON.stringify(report) : describeAudit(report, asked));
  if (!report.valid) reportNegativeFinding();
  await saving?.finish();
  if (report.valid && report.log && flags.saveCheckpoint !== undefined)
    await keepCheckpoint(flags.saveCheckpoint, report.log.checkpoint);
}
