import { hashedText, keyIdOf, signedText, type ChainedEvent, type Receipt } from './chain.js';
import type { Cryptography } from './cryptography.js';
import { problem, type Problem } from './problems.js';
import { chainedEventSchema, type GameRecord } from './record.js';

/** The event itself is hashed, since a parsed copy would lack a key such as `__proto__`. */
function isChainedEvent(event: unknown): event is ChainedEvent {
  return (
    chainedEventSchema.safeParse(event).success && !Object.hasOwn(event as object, '__proto__')
  );
}

/** The events that are intact, up to the first that is not. */
export function verifyChain(
  cryptography: Cryptography,
  record: GameRecord,
): { events: ChainedEvent[]; fault: Problem | null } {
  const { head } = record;
  const events: ChainedEvent[] = [];
  for (const event of record.events) {
    const version = events.length + 1;
    if (!isChainedEvent(event)) return { events, fault: problem('malformed-event', version) };
    const fault = linkFault(cryptography, event, events.at(-1), head);
    if (fault) return { events, fault: problem(fault, version) };
    events.push(event);
  }
  const short = events.length < head.version;
  return { events, fault: short ? problem('missing-event', events.length + 1) : null };
}

function linkFault(
  cryptography: Cryptography,
  event: ChainedEvent,
  before: ChainedEvent | undefined,
  head: Receipt,
): Problem['code'] | null {
  const version = (before?.version ?? 0) + 1;
  try {
    if (cryptography.sha256(hashedText(event)) !== event.hash) return 'wrong-hash';
  } catch {
    // Text with half a surrogate pair, or nested past the stack, has no canonical form.
    return 'malformed-event';
  }
  if (event.version !== version || event.stream !== head.stream) return 'out-of-order';
  if (event.previous !== (before?.hash ?? null)) return 'broken-link';
  const signed = version < head.version || (version === head.version && event.hash === head.hash);
  return signed ? null : 'unsigned-event';
}

/** The key that signed a head, if it is among `publicKeys` and the signature is good. */
export function signerOf(
  cryptography: Cryptography,
  head: Receipt,
  publicKeys: readonly string[],
): string | null {
  const signed = (key: string): boolean =>
    keyIdOf(cryptography, key) === head.keyId &&
    cryptography.verifyEd25519(key, signedText(head), head.signature);
  return publicKeys.find(signed) ?? null;
}
