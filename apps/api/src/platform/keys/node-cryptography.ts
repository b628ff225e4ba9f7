import type { Cryptography } from '@istaka/record';
import { LRUCache } from 'lru-cache';
import {
  createHmac,
  createPublicKey,
  hash,
  randomBytes,
  verify,
  type KeyObject,
} from 'node:crypto';

const PUBLIC_KEYS = new LRUCache<string, KeyObject>({
  max: 100,
  memoMethod(publicKey) {
    const x = Buffer.from(publicKey, 'hex').toString('base64url');
    return createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  },
});

export const nodeCryptography: Cryptography = {
  sha256: (content) => hash('sha256', content),
  hmacSha256: (key, content) =>
    createHmac('sha256', Buffer.from(key, 'hex')).update(content).digest('hex'),
  verifyEd25519: (publicKey, message, signature) =>
    verify(null, Buffer.from(message), PUBLIC_KEYS.memo(publicKey), Buffer.from(signature, 'hex')),
};

/** 32 random bytes: a seed, a salt or a token. */
export function randomHex(): string {
  return randomBytes(32).toString('hex');
}

/** An id that follows from `content`, so that a repeat of the same thing meets the first. */
export function idFrom(content: string): string {
  return nodeCryptography
    .sha256(content)
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
