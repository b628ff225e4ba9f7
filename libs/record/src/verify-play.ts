import {
  advanceGame,
  decideGame,
  evolveGame,
  isOver,
  type GameCommand,
  type GameEvent,
  type GameSetup,
  type GameState,
} from '@istaka/rules';
import { z } from 'zod';
import { canonicalJson } from './canonical.js';
import type { ChainedEvent } from './chain.js';
import type { Cryptography } from './cryptography.js';
import { commandReader } from './event-commands.js';
import { problem, type Problem, type ProblemCode } from './problems.js';
import { hashSchema } from './record.js';
import { GameSecrets, seedHashOf } from './secrets.js';
import { setupFault } from './verify-setup.js';

const SCHEMA_VERSION = 1;
const FALSEHOODS: Readonly<Partial<Record<GameEvent['type'], ProblemCode>>> = {
  TilesDrawn: 'false-draw',
  TilesPlaced: 'false-score',
  PlayChallenged: 'false-verdict',
  GameSettled: 'false-settlement',
};
const seedSchema = z.object({ seed: hashSchema });
const verdictSchema = z.object({ valid: z.boolean() });
const datingSchema = z.object({ playedOn: z.iso.date(), recordingNumber: z.int() });

export type Replay = { state: GameState; fault: null } | { state: null; fault: Problem };

/** Plays the game again from its seed, and compares every event with what the rules give. */
export function verifyPlay(
  cryptography: Cryptography,
  [first, ...rest]: readonly [ChainedEvent, ...ChainedEvent[]],
  setup: GameSetup,
  isWord: ((word: string) => boolean) | null,
): Replay {
  const events = [first, ...rest];
  const failed = (...args: Parameters<typeof problem>): Replay => ({
    state: null,
    fault: problem(...args),
  });
  const newer = events.find((event) => event.schema !== SCHEMA_VERSION);
  if (newer) return failed('unknown-schema', newer.version);
  if (first.commitment !== null || first.sealed) return failed('wrong-commitment', 1);

  const unsound = setupFault(setup, 1);
  if (unsound) return { state: null, fault: unsound };

  const reveal = events.find((event) => event.type === 'SeedRevealed');
  const seed = seedSchema.safeParse(reveal?.data).data?.seed ?? null;
  if (!reveal && setup.seedHash) return failed('not-over', null);
  if (reveal && (!seed || seedHashOf(cryptography, seed) !== setup.seedHash)) {
    return failed('wrong-seed', reveal.version);
  }

  const secrets = new GameSecrets(cryptography, first.stream, seed);
  const ending = events.find((event) => event.type === 'GameEnded');
  const dating = datingSchema.safeParse(ending?.data).data ?? { playedOn: '', recordingNumber: 0 };
  let state = evolveGame(null, { type: 'GameCreated', data: setup, time: first.time, actor: null });
  const readCommand = commandReader(state);
  let lastTime = first.time;

  for (let lead = events[1]; lead; lead = events[state.version]) {
    const { time, actor, version } = lead;
    const command = readCommand(lead);
    if (!command) return failed('unexpected-event', version, lead.type);
    if (time < lastTime) return failed('time-reversed', version);
    if (!mayAct(state.setup, command, actor)) return failed('wrong-actor', version);
    lastTime = time;

    // Without the word list, the record's own verdict is all there is to go by.
    const verdict = verdictSchema.safeParse(lead.data).data?.valid ?? true;
    const context = { time, actor, seed, pick: secrets.pick, isWord: isWord ?? (() => verdict) };
    const decided = decideGame(state, [command], { ...context, ...dating }, advanceGame);
    if (!decided.ok) return failed('illegal-action', version, decided.code);
    if (decided.value.events.length === 0) return failed('unexpected-event', version, lead.type);
    state = decided.value.state;
    const madeUnsound = command.type === 'make-rated' && setupFault(state.setup, version);
    if (madeUnsound) return { state: null, fault: madeUnsound };

    const entropy = state.seats.map((seat) => seat.entropy);
    for (const [offset, expected] of decided.value.events.entries()) {
      const at = version + offset;
      const event = events[at - 1];
      if (event?.type !== expected.type || event.time !== time || event.actor !== actor) {
        return failed('unexpected-event', at, `${expected.type} is due`);
      }
      const commitment = event.sealed ? secrets.commitment(entropy, at, event.sealed) : null;
      if (commitment !== event.commitment) return failed('wrong-commitment', at);
      if (contentOf(event) !== contentOf(expected)) {
        return failed(FALSEHOODS[expected.type] ?? 'unexpected-event', at);
      }
    }
  }
  return isOver(state) ? { state, fault: null } : failed('not-over', null);
}

function contentOf({ data, sealed }: { data: unknown; sealed?: unknown }): string {
  return canonicalJson({ data, sealed });
}

function mayAct(setup: GameSetup, command: GameCommand, actor: string | null): boolean {
  switch (command.type) {
    case 'join':
      if (setup.bots.includes(command.seat)) return command.entropy === null;
      return actor === setup.players[command.seat] && command.entropy !== null;
    case 'open':
    case 'move':
      return actor === setup.players[command.seat];
    case 'rule':
    case 'amend-result':
    case 'annul-rating':
      return actor !== null && !setup.players.includes(actor);
    case 'reassign-seat':
      return actor !== null && ![...setup.players, command.playerId].includes(actor);
    case 'stop-clock':
    case 'resume-clock':
      return actor === null || !setup.players.includes(actor);
    default:
      return true;
  }
}
