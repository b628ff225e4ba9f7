import type { SigningKey } from '@istaka/contracts';
import type { Signer } from '@istaka/event-store';
import { keyIdOf } from '@istaka/record';
import { Injectable } from '@nestjs/common';
import { createPrivateKey, generateKeyPairSync, sign } from 'node:crypto';
import type { Repository } from 'typeorm';
import { Database } from '../database/database.js';
import { nodeCryptography } from './node-cryptography.js';
import { SigningKeyEntity } from './signing-key.entity.js';

// How long another process may go on signing with a key after it was retired.
const RECHECK_MS = 5000;

/** The installation's Ed25519 keys. They are in the database, so every process shares them. */
@Injectable()
export class Keyring {
  private readonly keys: Repository<SigningKeyEntity>;
  private cached: { signer: Signer; until: number } | null = null;

  constructor(database: Database) {
    this.keys = database.orm.getRepository(SigningKeyEntity);
  }

  async signer(): Promise<Signer> {
    if (this.cached && Date.now() < this.cached.until) return this.cached.signer;
    const newest = (await this.newestFirst())[0] ?? (await this.add(1));
    const privateKey = createPrivateKey(newest.privateKey);
    const signer: Signer = {
      keyId: newest.id,
      sign: (message) => sign(null, Buffer.from(message), privateKey).toString('hex'),
    };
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

  /** Retires the key in use, and gives the id of its successor. */
  async rotate(): Promise<string> {
    const { id } = await this.add(((await this.keys.maximum('generation')) ?? 0) + 1);
    this.cached = null;
    return id;
  }

  private newestFirst(): Promise<SigningKeyEntity[]> {
    return this.keys.find({ order: { generation: 'DESC' } });
  }

  private async add(generation: number): Promise<SigningKeyEntity> {
    const pair = generateKeyPairSync('ed25519');
    const publicKey = pair.publicKey.export({ format: 'der', type: 'spki' }).toString('hex', 12);
    const privateKey = pair.privateKey.export({ format: 'pem', type: 'pkcs8' }).toString();
    const id = keyIdOf(nodeCryptography, publicKey);
    const key = { id, generation, publicKey, privateKey, createdAt: new Date() };
    await this.keys.createQueryBuilder().insert().values(key).orIgnore().execute();
    return this.keys.findOneByOrFail({ generation });
  }
}
