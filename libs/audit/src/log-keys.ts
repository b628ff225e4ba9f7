import {
  endorsedText,
  keyIdOf,
  signedText,
  type Cryptography,
  type KeyLeaf,
  type Receipt,
} from '@istaka/record';

/** The keys that a log names, each vouched for by an earlier one. */
export class LogKeys {
  private readonly byId = new Map<string, string>();
  private readonly endorsers = new Map<string, string>();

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
      this.all.includes(endorsedBy) &&
      this.cryptography.verifyEd25519(endorsedBy, endorsedText(publicKey), signature);
    if (!isEndorsed) throw new Error('no earlier key vouches for its key');
    if (this.all.includes(publicKey)) return;
    this.byId.set(keyIdOf(this.cryptography, publicKey), publicKey);
    this.endorsers.set(publicKey, endorsedBy);
  }

  hasSigned(head: Receipt): boolean {
    const key = this.byId.get(head.keyId);
    return !!key && this.cryptography.verifyEd25519(key, signedText(head), head.signature);
  }

  /** Whether it is one of `trusted`, or took over from one of them. */
  followsFrom(publicKey: string, trusted: readonly string[]): boolean {
    const endorser = this.endorsers.get(publicKey);
    return trusted.includes(publicKey) || (!!endorser && this.followsFrom(endorser, trusted));
  }
}
