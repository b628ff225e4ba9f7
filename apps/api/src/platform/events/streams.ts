import type { Receipt } from '@istaka/record';
import type { EntityManager } from 'typeorm';
import { EventEntity, StreamEntity } from './event-store.entity.js';

export function hasStreams(manager: EntityManager): Promise<boolean> {
  return manager.exists(StreamEntity);
}

/** The signed head of a stream, as it was after the append that ended at `version`. */
export async function readReceipt(
  manager: EntityManager,
  stream: string,
  version: number,
): Promise<Receipt> {
  const { hash, keyId, signature } = await manager.findOneOrFail(EventEntity, {
    select: { hash: true, keyId: true, signature: true },
    where: { streamId: stream, version },
  });
  if (!keyId || !signature) throw new Error(`No append to ${stream} ended at ${String(version)}`);
  return { stream, version, hash, keyId, signature };
}
