import { hexToBytes } from '@noble/hashes/utils.js';
import { canonicalJson } from './canonical.js';
import type { Cryptography } from './cryptography.js';

const NO_SEED = '00'.repeat(32);
const RANGE = 2 ** 32;

export function seedHashOf(cryptography: Cryptography, seed: string): string {
  return cryptography.sha256(hexToBytes(seed));
}

/** What follows from a game's seed and its players' entropy, and from nothing else. */
export class GameSecrets {
  private known: { entropy: readonly (string | null)[]; key: string } | null = null;

  constructor(
    private readonly cryptography: Cryptography,
    private readonly gameId: string,
    private readonly seed: string | null,
  ) {}

  drawKey(entropy: readonly (string | null)[]): string {
    // Every tile of a draw comes with the same list.
    if (this.known?.entropy !== entropy) {
      const inputs = canonicalJson({ purpose: 'istaka-draw-key', game: this.gameId, entropy });
      this.known = { entropy, key: this.cryptography.hmacSha256(this.seed ?? NO_SEED, inputs) };
    }
    return this.known.key;
  }

  /** Rejection sampling, so that every tile in the bag is exactly as likely. */
  readonly pick = (entropy: readonly (string | null)[], draw: number, size: number): number => {
    const key = this.drawKey(entropy);
    for (let attempt = 0; ; attempt++) {
      const digest = this.cryptography.hmacSha256(key, `draw:${String(draw)}:${String(attempt)}`);
      const number = Number.parseInt(digest.slice(0, 8), 16);
      if (number < RANGE - (RANGE % size)) return number % size;
    }
  };

  /** Salted, because there are few enough racks to hash them all. */
  commitment(entropy: readonly (string | null)[], version: number, sealed: unknown): string {
    const salt = this.cryptography.hmacSha256(this.drawKey(entropy), `salt:${String(version)}`);
    return this.cryptography.hmacSha256(salt, canonicalJson(sealed));
  }
}
