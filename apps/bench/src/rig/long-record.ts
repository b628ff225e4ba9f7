import {
  GameSecrets,
  RECORD_FORMAT,
  hashedText,
  keyIdOf,
  portableCryptography as cryptography,
  signedText,
  type ChainedEvent,
} from '@istaka/record';
import {
  PRESETS,
  advanceGame,
  decideGame,
  type GameCommand,
  type GameEvent,
  type GameSetup,
} from '@istaka/rules';
import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';

const STAMP = { time: '2026-03-04T10:00:00.000Z', actor: null };

/** The signed record of a score sheet of passes. It may be longer than the server now takes. */
export function recordOfPasses(count: number): string {
  const stream = randomUUID();
  const secrets = new GameSecrets(cryptography, stream, null);
  const setup: GameSetup = {
    ...{ kind: 'recorded', players: [randomUUID(), randomUUID()], bots: [], rated: false },
    ...{ tileSet: 'turkish', board: 'standard', lexicon: null, seedHash: null, origin: null },
    rules: { ...PRESETS.tournament, clock: null },
  };
  const created: GameEvent = { type: 'GameCreated', data: setup };
  const passes = Array.from({ length: count }, (_, at): GameCommand => ({
    type: 'record-entry',
    entry: { kind: 'pass', seat: at % 2, score: 0, total: 0, rack: [], exchanged: [] },
  }));
  const dating = { playedOn: '2026-03-04', recordingNumber: 1 };
  const decided = decideGame(
    advanceGame(null, { ...STAMP, ...created }),
    [...passes, { type: 'declare-result', declared: null }],
    { ...STAMP, ...dating, seed: null, pick: secrets.pick, isWord: () => true },
    advanceGame,
  );
  if (!decided.ok) throw new Error(decided.code);

  const events: ChainedEvent[] = [];
  for (const { sealed, ...event } of [created, ...decided.value.events]) {
    const [version, previous] = [events.length + 1, events.at(-1)?.hash ?? null];
    const commitment = sealed ? secrets.commitment([null, null], version, sealed) : null;
    const body = { ...event, ...STAMP, stream, version, schema: 1, commitment, previous };
    events.push({ ...body, hash: cryptography.sha256(hashedText(body)), sealed });
  }
  const keys = generateKeyPairSync('ed25519');
  const { x = '' } = keys.publicKey.export({ format: 'jwk' });
  const publicKey = Buffer.from(x, 'base64url').toString('hex');
  const last = { stream, version: events.length, hash: events.at(-1)?.hash ?? '' };
  const signature = sign(null, Buffer.from(signedText(last)), keys.privateKey).toString('hex');
  const head = { ...last, keyId: keyIdOf(cryptography, publicKey), signature };
  return JSON.stringify({ ...RECORD_FORMAT, events, head, publicKeys: [publicKey] });
}
