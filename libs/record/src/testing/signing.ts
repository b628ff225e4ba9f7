import type { GameSetup, StampedGameEvent } from '@istaka/rules';
import { ed25519 } from '@noble/curves/ed25519.js';
import { hashedText, keyIdOf, signedText, type ChainedEvent, type Receipt } from '../chain.js';
import { RECORD_FORMAT } from '../record.js';
import { GameSecrets } from '../secrets.js';
import { GAME_ID, quick } from './simulation.js';

/** An operator with a key, who will hash and sign any events at all. */
export class Operator {
  readonly publicKey: string;
  private readonly secretKey: Uint8Array;

  constructor(name: string) {
    this.secretKey = Uint8Array.from(Buffer.from(quick.sha256(name), 'hex'));
    this.publicKey = Buffer.from(ed25519.getPublicKey(this.secretKey)).toString('hex');
  }

  receiptFor({ stream, version, hash }: ChainedEvent): Receipt {
    const message = Uint8Array.from(Buffer.from(signedText({ stream, version, hash })));
    const signature = Buffer.from(ed25519.sign(message, this.secretKey)).toString('hex');
    return { stream, version, hash, keyId: keyIdOf(quick, this.publicKey), signature };
  }

  record(history: readonly StampedGameEvent[], seed: string): any {
    const secrets = new GameSecrets(quick, GAME_ID, seed);
    const { players } = history[0]!.data as GameSetup;
    const joins = history.flatMap(({ type, data }) => (type === 'PlayerJoined' ? [data] : []));
    const entropy = players.map((_, at) => joins.find(({ seat }) => seat === at)?.entropy ?? null);
    const events: ChainedEvent[] = [];
    for (const { sealed, ...event } of history) {
      const version = events.length + 1;
      const commitment = sealed ? secrets.commitment(entropy, version, sealed) : null;
      const previous = events.at(-1)?.hash ?? null;
      const body = { ...event, stream: GAME_ID, version, schema: 1, commitment, previous };
      events.push({ ...body, hash: quick.sha256(hashedText(body)), sealed });
    }
    const head = this.receiptFor(events.at(-1)!);
    return JSON.parse(
      JSON.stringify({ ...RECORD_FORMAT, events, head, publicKeys: [this.publicKey] }),
    );
  }
}
