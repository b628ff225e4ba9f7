// The hashing of RFC 6962, section 2.1. Hashes are lower-case hex.
import { concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from '../cryptography.js';

export type Hashing = Pick<Cryptography, 'sha256'>;

export function leafHash({ sha256 }: Hashing, entry: Uint8Array): string {
  return sha256(concatBytes(Uint8Array.of(0), entry));
}

/** Of the tree over these leaf hashes, or over subtrees that are equally large but for the last. */
export function rootOf(hashing: Hashing, hashes: readonly string[]): string {
  const between = (start: number, end: number): string => {
    if (end - start === 1) return hashes[start] ?? '';
    const middle = start + 2 ** (31 - Math.clz32(end - start - 1));
    return hashing.sha256(hexToBytes(`01${between(start, middle)}${between(middle, end)}`));
  };
  return hashes.length === 0 ? hashing.sha256('') : between(0, hashes.length);
}

/** From the hashes of the partial tile at each level, the lowest first. See `edgeOf`. */
export function rootOfEdge(hashing: Hashing, edge: readonly (readonly string[])[]): string {
  let below: string[] = [];
  for (const hashes of edge) below = [rootOf(hashing, [...hashes, ...below])];
  return rootOf(hashing, below);
}
