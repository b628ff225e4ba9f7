import { CannotAudit, type Site } from '@istaka/audit';
import { messageOf } from '@istaka/supervisor';
import { setTimeout as sleep } from 'node:timers/promises';

const TIMEOUT_MS = 60_000;
const PAUSES_MS = [250, 1000, 3000];
/** Above the largest bundle of entries, and the largest record. */
const MOST_BYTES = 128 * 1024 * 1024;
// The record of a game that has not ended is refused with 422.
const NOT_THERE = [404, 410, 422];

async function bodyOf(response: Response, path: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) throw new CannotAudit(`its answer to ${path} is over 128 MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function getOnce(origin: string, path: string): Promise<Uint8Array | null> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`${origin}/api/v1/${path}`, { signal });
  const body = await bodyOf(response, path);
  if (response.ok) return body;
  if (NOT_THERE.includes(response.status)) return null;
  throw new Error(`it answered ${String(response.status)}`);
}

export function httpSite(origin: string): Site {
  return {
    async get(path) {
      for (let attempt = 0; ; attempt++) {
        try {
          return await getOnce(origin, path);
        } catch (error) {
          if (error instanceof CannotAudit) throw error;
          const cause = messageOf((error instanceof Error && error.cause) || error);
          if (attempt === PAUSES_MS.length)
            throw new CannotAudit(`reading ${path} failed: ${cause}`);
          await sleep(PAUSES_MS[attempt]);
        }
      }
    },
  };
}
