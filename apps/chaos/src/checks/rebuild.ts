import type { Tables } from '../evidence.js';

export function changedTables(before: Tables, after: Tables): string[] {
  return Object.keys({ ...before, ...after })
    .filter((name) => before[name] !== after[name])
    .map((name) => `${name} had ${before[name]} and now has ${after[name]}`);
}
