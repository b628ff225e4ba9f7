// With its players' entropy, a game's id and seed decide every draw. Tests replace this one file.
import { randomBytes, randomUUID } from 'node:crypto';

export function newGameId(): string {
  return randomUUID();
}

export function newSeed(): string {
  return randomBytes(32).toString('hex');
}
