// One append as one short value. docs/operations.md describes the bytes.
import type { ChainedEvent } from '@istaka/record';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { DICTIONARY_1 } from './packing-dictionary.js';
import { fillForm, valuesInForm } from './packing-form.js';

const DEFLATED = 1;
const IN_FORM = 2;
const SIGNATURE_BYTES = 64;
const HASH_BYTES = 32;
const HASH_AT = 1 + SIGNATURE_BYTES;
const ENTRIES_AT = HASH_AT + HASH_BYTES;

// The default window and tables take longer to set up than an append takes to compress.
const ZLIB = {
  dictionary: Buffer.from(DICTIONARY_1),
  windowBits: 12,
  memLevel: 4,
  chunkSize: 2048,
};

/** An event's stream, version and hashes follow from its place and its content. */
type Entry = [
  time: string,
  actor: string | null,
  type: string,
  schema: number,
  commitment: string | null,
  data: unknown,
  sealed?: unknown,
];

export type UnchainedEvent = Omit<ChainedEvent, 'previous' | 'hash'>;

function bytesOf(hex: string, length: number): Buffer {
  const bytes = Buffer.from(hex, 'hex');
  if (bytes.length !== length) throw new Error(`Cannot pack ${hex} into ${String(length)} bytes`);
  return bytes;
}

function entryOf({ time, actor, type, schema, commitment, data, sealed }: ChainedEvent): Entry {
  return sealed
    ? [time, actor, type, schema, commitment, data, sealed]
    : [time, actor, type, schema, commitment, data];
}

export function pack(events: readonly ChainedEvent[], signature: string): Buffer {
  const text = JSON.stringify(events.map(entryOf));
  const values = valuesInForm(text);
  return Buffer.concat([
    Buffer.of(values ? IN_FORM : DEFLATED),
    bytesOf(signature, SIGNATURE_BYTES),
    bytesOf(events.at(-1)?.hash ?? '', HASH_BYTES),
    values ?? deflateRawSync(text, ZLIB),
  ]);
}

/** What was signed, without unpacking the events. */
export function signedHashIn(packed: Buffer): { hash: string; signature: string } {
  return {
    hash: packed.toString('hex', HASH_AT, ENTRIES_AT),
    signature: packed.toString('hex', 1, HASH_AT),
  };
}

export function unpack(packed: Buffer, stream: string, firstVersion: number): UnchainedEvent[] {
  const [format, rest] = [packed[0], packed.subarray(ENTRIES_AT)];
  if (format !== DEFLATED && format !== IN_FORM)
    throw new Error(`${stream} has events from a newer Istaka`);
  const text = format === IN_FORM ? fillForm(rest) : inflateRawSync(rest, ZLIB).toString();
  const entries = JSON.parse(text) as Entry[];
  return entries.map(([time, actor, type, schema, commitment, data, sealed], at) => {
    const version = firstVersion + at;
    return { actor, commitment, data, schema, stream, time, type, version, sealed };
  });
}
