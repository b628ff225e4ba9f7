import { isRefusal, type Idempotency } from '@istaka/event-store';
import { createCipheriv, createDecipheriv, randomBytes, scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import type { DataSource, EntityManager } from 'typeorm';
import { IdempotencyKeyEntity } from '../events/event-store.entity.js';
import { refuse, type Refusable } from '../refusal.js';
import { transactionOn } from './connection.js';

export interface RequestKey extends Idempotency {
  /** For a request or answer that holds a secret: text that only the client knows, to encrypt with. */
  readonly secret?: string;
}

/** How a request and its answer are kept beside their key. */
interface Storage {
  readonly requestHash: string;
  pack(answer: string): string;
  unpack(stored: string): string;
}

const CIPHER = 'aes-256-gcm';
const [IV_BYTES, TAG_BYTES] = [12, 16];

/** A copy of the database must give away no token, and make no password quicker to guess. */
async function encryptedStorage(id: string, secret: string): Promise<Storage> {
  const derived = await promisify<string, string, number, Buffer>(scrypt)(secret, id, 64);
  const key = derived.subarray(32);
  return {
    requestHash: derived.toString('hex', 0, 32),
    pack(answer) {
      const iv = randomBytes(IV_BYTES);
      const cipher = createCipheriv(CIPHER, key, iv);
      const text = Buffer.concat([cipher.update(answer), cipher.final()]);
      return Buffer.concat([iv, cipher.getAuthTag(), text]).toString('base64');
    },
    unpack(stored) {
      const bytes = Buffer.from(stored, 'base64');
      const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, IV_BYTES));
      decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
      return Buffer.concat([
        decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)),
        decipher.final(),
      ]).toString();
    },
  };
}

async function storageFor({ id, requestHash, secret }: RequestKey): Promise<Storage> {
  return secret ? encryptedStorage(id, secret) : { requestHash, pack: String, unpack: String };
}

type Work<Answer> = (manager: EntityManager) => Promise<Refusable<Answer>>;

async function withKey<Answer>(key: RequestKey, work: Work<Answer>): Promise<Work<Answer>> {
  const { id } = key;
  const { requestHash, pack, unpack } = await storageFor(key);
  return async (manager) => {
    // A retry waits here until the first request has committed or rolled back.
    const { raw } = await manager
      .createQueryBuilder()
      .insert()
      .into(IdempotencyKeyEntity)
      .values({ id, requestHash, answer: '' })
      .orIgnore()
      .returning('id')
      .execute();
    if (raw.length === 0) {
      const first = await manager.findOneByOrFail(IdempotencyKeyEntity, { id });
      if (first.requestHash !== requestHash) return refuse('idempotency-key-reused');
      return JSON.parse(unpack(first.answer));
    }
    const answer = await work(manager);
    if (!isRefusal(answer))
      await manager.update(
        IdempotencyKeyEntity,
        { id },
        { answer: pack(JSON.stringify(answer ?? null)) },
      );
    return answer;
  };
}

export async function transactionOnce<Answer>(
  orm: DataSource,
  key: RequestKey | null | undefined,
  work: Work<Answer>,
): Promise<Refusable<Answer>> {
  const whole = key ? await withKey(key, work) : work;
  let answer: Refusable<Answer> | undefined;
  const rollBack = new Error('A refused command changes nothing');
  try {
    return await transactionOn(orm, async (manager) => {
      answer = await whole(manager);
      if (isRefusal(answer)) throw rollBack;
      return answer;
    });
  } catch (error) {
    if (error === rollBack && answer) return answer;
    throw error;
  }
}
