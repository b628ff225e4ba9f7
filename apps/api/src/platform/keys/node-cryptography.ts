import type { Cryptography } from '@istaka/record';
import { createHmac, createPublicKey, hash, randomBytes, verify } from 'node:crypto';

export const nodeCryptography: Cryptography = {
  sha256: (content) => hash('sha256', content),
  hmacSha256: (key, content) =>
    createHmac('sha256', Buffer.from(key, 'hex')).update(content).digest('hex'),
  verifyEd25519: (publicKey, message, signature) => {
    const x = Buffer.from(publicKey, 'hex').toString('base64url');
    const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
    return verify(null, Buffer.from(message), key, Buffer.from(signature, 'hex'));
  },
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
