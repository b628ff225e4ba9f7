import { utf8ToBytes } from '@noble/hashes/utils.js';
import { canonicalJson } from '../canonical.js';
import type { Leaf } from './leaves.js';
import type { Hashing } from './merkle.js';
import { MOST_ENTRY_BYTES } from './tiles.js';

/** A piece of the text of a leaf that is too long for one entry. Other entries may lie between. */
export interface LeafPart {
  readonly kind: 'part';
  /** The SHA-256 of the whole text. */
  readonly of: string;
  /** From 1. */
  readonly part: number;
  readonly parts: number;
  readonly text: string;
}

// Inside a JSON string a character of a leaf takes at most three bytes.
const PART_LENGTH = 21_000;

/** The texts of the entries that hold a leaf: one, unless it is long. */
export function entriesOf({ sha256 }: Hashing, leaf: Leaf): string[] {
  const whole = canonicalJson(leaf);
  if (whole.length <= PART_LENGTH || utf8ToBytes(whole).length <= MOST_ENTRY_BYTES) return [whole];
  const [of, parts] = [sha256(whole), Math.ceil(whole.length / PART_LENGTH)];
  return Array.from({ length: parts }, (_, at) => {
    const text = whole.slice(at * PART_LENGTH, (at + 1) * PART_LENGTH);
    return canonicalJson({ kind: 'part', of, part: at + 1, parts, text } satisfies LeafPart);
  });
}

/** Puts long leaves together again, as their parts come in the log's order. */
export class PartJoiner {
  private readonly begun = new Map<string, string[]>();

  constructor(private readonly hashing: Hashing) {}

  /** The whole text with its last part, and until then null. */
  add({ of, part, parts, text }: LeafPart): string | null {
    const texts = this.begun.get(of) ?? [];
    if (texts.push(text) !== part) throw new Error('a part is out of order');
    this.begun.set(of, texts);
    if (part < parts) return null;
    this.begun.delete(of);
    const whole = texts.join('');
    if (this.hashing.sha256(whole) !== of) throw new Error('its parts do not match their hash');
    return whole;
  }
}
