import type { Unit } from '@istaka/event-store';
import { Any, type EntityManager } from 'typeorm';
import { insertsInto, nodeCryptography, randomHex } from '../../platform/index.js';
import { NoteEntity } from './note.entity.js';

export interface Photo {
  readonly bytes: Buffer;
  readonly mediaType: string;
}

const NOTES = insertsInto(NoteEntity);

/**
 * Stores free text or a photo outside the log, where it can be erased, and gives the hash for the
 * event. The salt goes with the row, so an erased text cannot be guessed from its hash.
 */
export function storeNote(
  unit: Unit,
  streamId: string,
  authorId: string,
  content: string | Photo,
): string {
  const salt = randomHex();
  const isText = typeof content === 'string';
  const hash = nodeCryptography.hmacSha256(salt, isText ? content : content.bytes);
  const stored = isText
    ? { text: content, photo: null, mediaType: null }
    : { text: null, photo: content.bytes, mediaType: content.mediaType };
  unit.write(NOTES.row({ hash, salt, streamId, authorId, ...stored }));
  return hash;
}

/** By hash. A photo has the text null, and an erased note is left out. */
export async function readNoteTexts(
  manager: EntityManager,
  hashes: readonly string[],
): Promise<Map<string, string | null>> {
  const notes = await manager.findBy(NoteEntity, { hash: Any(hashes) });
  return new Map(notes.map(({ hash, text }) => [hash, text]));
}

export async function readNotePhoto(manager: EntityManager, hash: string): Promise<Photo | null> {
  const select = { hash: true, photo: true, mediaType: true };
  const note = await manager.findOne(NoteEntity, { select, where: { hash } });
  return note?.photo && note.mediaType ? { bytes: note.photo, mediaType: note.mediaType } : null;
}

export async function eraseNotes(manager: EntityManager, hashes: readonly string[]): Promise<void> {
  await manager.delete(NoteEntity, { hash: Any(hashes) });
}

export async function eraseNotesBy(
  manager: EntityManager,
  authors: readonly string[],
): Promise<void> {
  await manager.delete(NoteEntity, { authorId: Any(authors) });
}
