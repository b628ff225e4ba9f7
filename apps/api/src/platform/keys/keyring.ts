import type { SigningKey } from '@istaka/contracts';
import type { RowChange, Signer } from '@istaka/event-store';
import { keyIdOf } from '@istaka/record';
import { Injectable } from '@nestjs/common';
import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import type { EntityManager, Repository } from 'typeorm';
import { write } from '../database/connection.js';
import { Database } from '../database/database.js';
import type { RequestKey } from '../database/once.js';
import type { Refusal } from '../refusal.js';
import { inThread } from '../threads.js';
import { nodeCryptography } from './node-cryptography.js';
import { signText, signTexts } from './sign-texts.js';
import { SigningKeyEntity } from './signing-key.entity.js';

// How long another process may go on signing with a key after it was retired.
const RECHECK_MS = 5000;
// Fewer are signed sooner than a thread starts.
const SIGNATURES_FOR_A_THREAD = 400;

const signInThread = inThread('platform/keys/sign-texts.js', signTexts);

/** The id of that generation's key. Of two processes that add it at once, one's is kept. */
async function addKey(manager: EntityManager, generation: number): Promise<string> {
  const pair = generateKeyPairSync('ed25519');
  const publicKey = pair.publicKey.export({ format: 'der', type: 'spki' }).toString('hex', 12);
  const privateKey = pair.privateKey.export({ format: 'pem', type: 'pkcs8' }).toString();
  const id = keyIdOf(nodeCryptography, publicKey);
  const key = { id, generation, publicKey, privateKey, createdAt: new Date() };
  await manager
    .createQueryBuilder()
    .insert()
    .into(SigningKeyEntity)
    .values(key)
    .orIgnore()
    .execute();
  return (await manager.findOneByOrFail(SigningKeyEntity, { generation })).id;
}

export interface SigningPair extends Signer {
  readonly publicKey: string;
}

function pairOf({ id, publicKey, privateKey: pem }: SigningKeyEntity): SigningPair {
  const privateKey = createPrivateKey(pem);
  return {
    keyId: id,
    publicKey,
    sign: (message) => signText(privateKey, message),
    signAll: async (texts) =>
      (texts.length < SIGNATURES_FOR_A_THREAD ? signTexts : signInThread)({ privateKey, texts }),
  };
}

/** Oldest first, so the last is in use. There is none until the keyring's first `signer`. */
export async function signingPairs(manager: EntityManager): Promise<SigningPair[]> {
  return (await manager.find(SigningKeyEntity, { order: { generation: 'ASC' } })).map(pairOf);
}

/** The installation's Ed25519 keys. They are in the database, so every process shares them. */
@Injectable()
export class Keyring {
  private readonly keys: Repository<SigningKeyEntity>;
  private cached: { signer: Signer; until: number } | null = null;

  constructor(private readonly database: Database) {
    this.keys = database.manager.getRepository(SigningKeyEntity);
  }

  async signer(): Promise<Signer> {
    if (this.cached && Date.now() < this.cached.until) return this.cached.signer;
    const signer = pairOf((await this.newestFirst())[0] ?? (await this.first()));
    this.cached = { signer, until: Date.now() + RECHECK_MS };
    return signer;
  }

  /** Newest first, retired ones too. */
  async publicKeys(): Promise<SigningKey[]> {
    await this.signer();
    return (await this.newestFirst()).map(({ id, publicKey, createdAt }, age) => ({
      keyId: id,
      publicKey,
      createdAt: createdAt.toISOString(),
      retired: age > 0,
    }));
  }

  /** Retires the key in use. The rows of `logRowsOf` are stored with the new key, or nothing is. */
  async rotate(
    key: RequestKey | null | undefined,
    logRowsOf: (keyId: string, retiredId: string | null) => RowChange[],
  ): Promise<Refusal | null> {
    const [retired] = await this.newestFirst();
    const generation = (retired?.generation ?? 0) + 1;
    const refusal = await this.database.once(key, async (manager) => {
      await write(manager, ...logRowsOf(await addKey(manager, generation), retired?.id ?? null));
      return null;
    });
    this.cached = null;
    return refusal;
  }

  private newestFirst(): Promise<SigningKeyEntity[]> {
    return this.keys.find({ order: { generation: 'DESC' } });
  }

  private async first(): Promise<SigningKeyEntity> {
    await addKey(this.database.manager, 1);
    return this.keys.findOneByOrFail({ generation: 1 });
  }
}
