// c2sp.org/tlog-checkpoint.
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from '../cryptography.js';
import { fromBase64, toBase64 } from './bytes.js';
import { isSignedBy, parseNote, type Note } from './note.js';

export interface TreeHead {
  /** The log's name. */
  readonly origin: string;
  readonly size: number;
  readonly root: string;
}

export interface Checkpoint extends TreeHead {
  readonly note: Note;
  /** The whole of it, as it is served and kept. */
  readonly served: string;
}

export function checkpointText({ origin, size, root }: TreeHead): string {
  return `${origin}\n${String(size)}\n${toBase64(hexToBytes(root))}\n`;
}

export function parseCheckpoint(served: string): Checkpoint | null {
  const note = parseNote(served);
  const lines = /^(.+)\n(0|[1-9]\d{0,14})\n(.{44})\n(?:.+\n)*$/.exec(note?.text ?? '');
  const [, origin, size, encoded = ''] = lines ?? [];
  const root = fromBase64(encoded);
  if (!note || !origin || root?.length !== 32) return null;
  return { origin, size: Number(size), root: bytesToHex(root), note, served };
}

/** Which of these keys signed it in its log's name, if any. */
export function checkpointSigner(
  cryptography: Cryptography,
  { note, origin }: Checkpoint,
  publicKeys: readonly string[],
): string | null {
  const signed = (publicKey: string): boolean =>
    isSignedBy(cryptography, note, { name: origin, publicKey });
  return publicKeys.find(signed) ?? null;
}
