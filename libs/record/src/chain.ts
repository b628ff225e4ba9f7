import { hexToBytes } from '@noble/hashes/utils.js';
import { canonicalJson } from './canonical.js';
import type { Cryptography } from './cryptography.js';

/** Everything that an event's hash covers. */
export interface EventBody {
  readonly stream: string;
  readonly version: number;
  readonly type: string;
  readonly schema: number;
  readonly actor: string | null;
  readonly time: string;
  readonly data: unknown;
  /** Binds the sealed part, where the event has one. */
  readonly commitment: string | null;
  readonly previous: string | null;
}

export interface ChainedEvent extends EventBody {
  readonly hash: string;
  readonly sealed?: unknown;
}

export interface Head {
  readonly stream: string;
  readonly version: number;
  readonly hash: string;
}

/** A signed head. Whoever keeps one can later show that the history up to it is unchanged. */
export interface Receipt extends Head {
  readonly keyId: string;
  readonly signature: string;
}

export function hashedText(event: EventBody): string {
  const { stream, version, type, schema, actor, time, data, commitment, previous } = event;
  return canonicalJson({ actor, commitment, data, previous, schema, stream, time, type, version });
}

export function signedText({ stream, version, hash }: Head): string {
  return canonicalJson({ purpose: 'istaka-head', stream, version, hash });
}

export function keyIdOf(cryptography: Cryptography, publicKey: string): string {
  return cryptography.sha256(hexToBytes(publicKey)).slice(0, 16);
}
