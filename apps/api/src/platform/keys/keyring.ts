import type { SigningKey } from '@istaka/contracts';
import type { Signer } from '@istaka/event-store';
import { writeRows, type Queryable, type RowChange } from '@istaka/event-store';
import { keyIdOf } from '@istaka/record';
import { Injectable } from '@nestjs/common';
import { createPrivateKey, generateKeyPairSync, sign } from 'node:crypto';
import type { Repository } from 'typeorm';
import { Database, select } from '../database/database.js';
import { nodeCryptography } from './node-cryptography.js';
import { SigningKeyEntity } from './signing-key.entity.js';

// How long another process may go on signing with a key after it was retired.
const RECHECK_MS = 5000;

/** The id of that generation's key. Of two processes that add it at once, one's is kept. */
async function addKey(database: Queryable, generation: number): Promise<string> {
  const pair = generateKeyPairSync('ed25519');
  const publicKey = pair.publicKey.export({ format: 'der', type: 'spki' }).toString('hex', 12);
  const privateKey = pair.privateKey.export({ format: 'pem', type: 'pkcs8' }).toString();
  const id = keyIdOf(nodeCryptography, publicKey);
  const [kept] = await select<{ id: string }>(
    database,
    `INSERT INTO signing_keys (id, generation, public_key, private_key, created_at)
     VALUES ($1, $2, $3, $4, $5) ON CONFLICT (generation) DO UPDATE SET generation = $2 RETURNING id`,
    [id, generation, publicKey, privateKey, new Date()],
  );
  return kept?.id ?? id;
}

/** The installation's Ed25519 keys. They are in the database, so every process shares them. */
@Injectable()
export class Keyring {
  private readonly keys: Repository<SigningKeyEntity>;
  private cached: { signer: Signer; until: number } | null = null;

  constructor(private readonly database: Database) {
    this.keys = database.orm.getRepository(SigningKeyEntity);
  }

  async signer(): Promise<Signer> {
    if (this.cached && Date.now() < this.cached.until) return this.cached.signer;
    const newest = (await this.newestFirst())[0] ?? (await this.first());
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

  /** Retires the key in use. `noteOf` is written with its successor, or neither is. */
  async rotate(noteOf: (keyId: string) => RowChange): Promise<void> {
    const generation = ((await this.keys.maximum('generation')) ?? 0) + 1;
    await this.database.transaction(async (client) => {
      await writeRows(client, [noteOf(await addKey(client, generation))]);
    });
    this.cached = null;
  }

  private newestFirst(): Promise<SigningKeyEntity[]> {
    return this.keys.find({ order: { generation: 'DESC' } });
  }

  private async first(): Promise<SigningKeyEntity> {
    await addKey(this.database.pool, 1);
    return this.keys.findOneByOrFail({ generation: 1 });
  }
}
