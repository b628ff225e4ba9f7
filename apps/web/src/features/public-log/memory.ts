import { readLocalJson, writeLocalJson } from '../../ui/local-store.js';
import type { Since } from './since.js';

export interface Conflict {
  readonly fault: Exclude<Since, 'extended'>;
  readonly earlier: string;
  readonly served: string;
}

/** A conflict stays until the visitor dismisses it, though the site may go back to the old history. */
interface Memory {
  readonly checkpoint?: string;
  readonly conflict?: Conflict;
}

const KEY = 'public-log';

export const recall = (): Memory => readLocalJson<Memory>(KEY) ?? {};

export function remember(memory: Memory): void {
  writeLocalJson(KEY, memory);
}
