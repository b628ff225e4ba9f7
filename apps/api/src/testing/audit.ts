import { audit, type AuditOptions, type Site } from '@istaka/audit';
import { entriesIn, parseCheckpoint, tileIn, tilePath } from '@istaka/record';
import { setTimeout as sleep } from 'node:timers/promises';
import { nodeCryptography } from '../platform/index.js';
import { eventually } from './client.js';
import type { TestService } from './service.js';

export function siteOf(service: TestService): Site {
  return {
    async get(path) {
      const response = await fetch(`${service.url}/api/v1/${path}`);
      const bytes = new Uint8Array(await response.arrayBuffer());
      if (response.ok) return bytes;
      if (response.status === 404 || response.status === 422) return null;
      throw new Error(`${path}: ${response.status} ${Buffer.from(bytes)}`);
    },
  };
}

export function auditOf(site: Site, options: Partial<AuditOptions> = {}) {
  const given = { cryptography: nodeCryptography, random: () => 0.5, sleep, waitSeconds: 40 };
  return audit(site, { ...given, ...options });
}

export async function expectHonest(service: TestService, options: Partial<AuditOptions> = {}) {
  const report = await auditOf(siteOf(service), options);
  expect(report.problems).toEqual([]);
  return report;
}

/** Once all that has happened is in the log. */
export async function checkpointOf({ stranger }: TestService) {
  await eventually(async () => expect((await stranger.get('/log')).upToDate).toBe(true));
  return parseCheckpoint(await stranger.get('/log/checkpoint'))!;
}

export async function entriesOfLog(service: TestService): Promise<string[]> {
  const { size } = await checkpointOf(service);
  const entries: Uint8Array[] = [];
  for (let index = 0; entries.length < size; index++) {
    const tile = { ...tileIn(size, 0, index), level: 'entries' as const };
    entries.push(...entriesIn((await siteOf(service).get(`log/${tilePath(tile)}`))!, tile.width)!);
  }
  return entries.map((entry) => Buffer.from(entry).toString());
}

export async function leavesOfLog(service: TestService): Promise<any[]> {
  return (await entriesOfLog(service)).map((entry) => JSON.parse(entry));
}
