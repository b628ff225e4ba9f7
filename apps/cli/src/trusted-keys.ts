import { portableCryptography, publicKeyIn } from '@istaka/record';
import { InvalidArgumentError } from 'commander';

/** Reads a `--key`, in hex or as the verifier key that transparency tools use. */
export function addKey(typed: string, keys: string[] = []): string[] {
  const key = publicKeyIn(portableCryptography, typed.trim()) ?? typed.trim().toLowerCase();
  if (/^[0-9a-f]{64}$/.test(key)) return [...keys, key];
  throw new InvalidArgumentError('A public key is 64 hex digits, as GET /api/v1/keys gives it.');
}
