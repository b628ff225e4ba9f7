/** The primitives that records are built from. Keys, hashes and signatures are lower-case hex. */
export interface Cryptography {
  /** Text is hashed as UTF-8. */
  sha256(content: string | Uint8Array): string;
  hmacSha256(key: string, content: string | Uint8Array): string;
  verifyEd25519(publicKey: string, message: string, signature: string): boolean;
}
