import { isRefusal } from '@istaka/event-store';
import { canonicalJson } from '@istaka/record';
import { nodeCryptography } from './keys/node-cryptography.js';
import { refuse, type Refusable, type Refusal } from './refusal.js';

/** A version for a preview that saw more than one stream. It changes when `seen` does. */
export function previewVersionOf(seen: unknown): string {
  return nodeCryptography.sha256(canonicalJson(seen)).slice(0, 32);
}

/** A request without an expected version was not previewed, and goes ahead. */
export function isStale<Version>(expected: Version | undefined, current: Version): boolean {
  return expected !== undefined && expected !== current;
}

/** Adds what the preview would show now to a refusal for a stale one. */
export async function withFreshPreview(
  refusal: Refusal,
  previewAgain: () => Promise<Refusable<Readonly<Record<string, unknown>>>>,
): Promise<Refusal> {
  if (refusal.code !== 'version-conflict') return refusal;
  const preview = await previewAgain();
  return isRefusal(preview) ? refusal : refuse('version-conflict', { preview });
}
