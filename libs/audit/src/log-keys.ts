import {
  endorsedText,
  keyIdOf,
  signedText,
  type Cryptography,
  type KeyLeaf,
  type Receipt,
} from '@istaka/record';

/** The keys that a log names, oldest first, each vouched for by the one before. */
export class LogKeys {
  private readonly byId = new Map<string, string>();

  constructor(private readonly cryptography: Cryptography) {}

  get all(): string[] {
    return [...this.byId.values()];
  }

  addFirst(publicKey: string): void {
    if (this.byId.size > 0 && !this.all.includes(publicKey))
      throw new Error('it begins with another key than the log that carries it');
    this.byId.set(keyIdOf(this.cryptography, publicKey), publicKey);
  }

  add({ publicKey, endorsedBy, signature }: KeyLeaf): void {
    const isEndorsed =
      endorsedBy === this.all.at(-1) &&
      this.cryptography.verifyEd25519(endorsedBy, endorsedText(publicKey), signature);
    if (!isEndorsed) throw new Error('the key before does not vouch for its key');
    this.byId.set(keyIdOf(this.cryptography, publicKey), publicKey);
  }

  hasSigned(head: Receipt): boolean {
    const key = this.byId.get(head.keyId);
    return !!key && this.cryptography.verifyEd25519(key, signedText(head), head.signature);
  }
}
