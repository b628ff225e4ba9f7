import { ed25519 } from '@noble/curves/ed25519.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Cryptography } from './cryptography.js';

function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === 'string' ? utf8ToBytes(content) : content;
}

/** Pure JavaScript, because a page served over plain HTTP has no `crypto.subtle`. */
export const portableCryptography: Cryptography = {
  sha256: (content) => bytesToHex(sha256(bytesOf(content))),
  hmacSha256: (key, content) => bytesToHex(hmac(sha256, hexToBytes(key), bytesOf(content))),
  verifyEd25519: (publicKey, message, signature) =>
    ed25519.verify(hexToBytes(signature), utf8ToBytes(message), hexToBytes(publicKey), {
      zip215: false,
    }),
};
