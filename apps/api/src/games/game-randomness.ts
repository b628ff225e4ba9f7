// With its players' entropy, a game's id and seed decide every draw.
import { randomBytes, randomUUID } from 'node:crypto';

/** An object, so that a test can replace these in a server that it starts. */
export const sources = {
  newGameId: (): string => randomUUID(),
  newSeed: (): string => randomBytes(32).toString('hex'),
};

export function newGameId(): string {
  return sources.newGameId();
}

export function newSeed(): string {
  return sources.newSeed();
}
