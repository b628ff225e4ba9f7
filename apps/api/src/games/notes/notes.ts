import { defineTable, type Unit } from '@istaka/event-store';
import { nodeCryptography, randomHex } from '../../platform/keys/node-cryptography.js';

export interface Photo {
  readonly bytes: Buffer;
  readonly mediaType: string;
}

interface NoteRow {
  hash: string;
  salt: string;
  stream_id: string;
  author_id: string;
  text?: string;
  photo?: string;
  media_type?: string;
}

const NOTES = defineTable<NoteRow>('notes', [
  'hash',
  'salt',
  'stream_id',
  'author_id',
  'text',
  'photo',
  'media_type',
]);

/**
 * Keeps free text or a photo outside the log, where it can be erased, and gives the hash for the
 * event. The salt goes with the row, so an erased text cannot be guessed from its hash.
 */
export function keepNote(
  unit: Unit,
  streamId: string,
  authorId: string,
  content: string | Photo,
): string {
  const salt = randomHex();
  const isText = typeof content === 'string';
  const hash = nodeCryptography.hmacSha256(salt, isText ? content : content.bytes);
  const kept = isText
    ? { text: content }
    : { photo: `\\x${content.bytes.toString('hex')}`, media_type: content.mediaType };
  unit.write(NOTES.row({ hash, salt, stream_id: streamId, author_id: authorId, ...kept }));
  return hash;
}
