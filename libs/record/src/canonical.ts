import { configure } from 'safe-stable-stringify';

// JSON.stringify's spelling, with keys in the order of their UTF-16 code units, is the RFC's.
const stringify = configure({ strict: true });

/** RFC 8785 JSON: the one spelling of a value that is hashed or signed. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? 'null';
}
