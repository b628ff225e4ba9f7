// c2sp.org/signed-note, with Ed25519 keys. Keys and signatures are lower-case hex.
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from '../cryptography.js';
import { fromBase64, toBase64 } from './bytes.js';
import type { Hashing } from './merkle.js';

const ED25519 = '01';
const KEY_ID_DIGITS = 8;
const SIGNATURE_DIGITS = 128;
const LONGEST_NOTE = 100_000;

export interface NamedKey {
  readonly name: string;
  readonly publicKey: string;
}

export interface Note {
  /** With its last newline. */
  readonly text: string;
  readonly signatures: readonly { name: string; keyId: string; signature: string }[];
}

function noteKeyId({ sha256 }: Hashing, { name, publicKey }: NamedKey): string {
  const named = concatBytes(utf8ToBytes(`${name}\n`), hexToBytes(ED25519 + publicKey));
  return sha256(named).slice(0, KEY_ID_DIGITS);
}

/** The form in which transparency tools take a key. */
export function verifierKey(hashing: Hashing, key: NamedKey): string {
  return `${key.name}+${noteKeyId(hashing, key)}+${toBase64(hexToBytes(ED25519 + key.publicKey))}`;
}

/** The public key in a verifier key, or null if that is not one. */
export function publicKeyIn(hashing: Hashing, text: string): string | null {
  const [, name = '', encoded = ''] = /^([^\s+]+)\+[\da-f]{8}\+(.{44})$/.exec(text) ?? [];
  const publicKey = bytesToHex(fromBase64(encoded) ?? new Uint8Array()).slice(ED25519.length);
  return verifierKey(hashing, { name, publicKey }) === text ? publicKey : null;
}

export function signNote(
  hashing: Hashing,
  text: string,
  signer: NamedKey & { sign(message: string): string },
): string {
  const signed = toBase64(hexToBytes(noteKeyId(hashing, signer) + signer.sign(text)));
  return `${text}\n— ${signer.name} ${signed}\n`;
}

/** Reads a note's shape. Nothing in it may be believed until `isSignedBy` says so. */
export function parseNote(note: string): Note | null {
  const gap = note.lastIndexOf('\n\n');
  if (gap < 0 || note.length > LONGEST_NOTE || !note.endsWith('\n')) return null;
  if (/[^\n -\uffff]/.test(note)) return null;
  const signatures = [];
  for (const line of note.slice(gap + 2, -1).split('\n')) {
    const [, name, encoded = ''] = /^— ([^\s+]+) (\S+)$/.exec(line) ?? [];
    const hex = bytesToHex(fromBase64(encoded) ?? new Uint8Array());
    if (!name || hex.length <= KEY_ID_DIGITS) return null;
    signatures.push({
      name,
      keyId: hex.slice(0, KEY_ID_DIGITS),
      signature: hex.slice(KEY_ID_DIGITS),
    });
  }
  return { text: note.slice(0, gap + 1), signatures };
}

/** Signatures by other keys, such as a witness's, are passed over. */
export function isSignedBy(cryptography: Cryptography, note: Note, key: NamedKey): boolean {
  const ownId = noteKeyId(cryptography, key);
  return note.signatures.some(
    ({ name, keyId, signature }) =>
      name === key.name &&
      keyId === ownId &&
      signature.length === SIGNATURE_DIGITS &&
      cryptography.verifyEd25519(key.publicKey, note.text, signature),
  );
}
