import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { bestPlays, buildWordGraph } from '@istaka/movegen';
import {
  CHALLENGE_RULES,
  ENDINGS,
  OUT_BONUS_RULES,
  PRESETS,
  STALEMATE_RULES,
  TURKISH,
  decideGame,
  evolveGame,
  isLive,
  type GameCommand,
  type GameSetup,
  type GameState,
  type Move,
  type StampedGameEvent,
} from '@istaka/rules';
import fc from 'fast-check';
import { createHash, createHmac } from 'node:crypto';
import type { Cryptography } from '../cryptography.js';
import { portableCryptography } from '../portable-cryptography.js';
import { GameSecrets, seedHashOf } from '../secrets.js';

/** Node's hashes, so that the verifier's own are checked against another implementation. */
export const quick: Cryptography = {
  ...portableCryptography,
  sha256: (content) => createHash('sha256').update(content).digest('hex'),
  hmacSha256: (key, content) =>
    createHmac('sha256', Buffer.from(key, 'hex')).update(content).digest('hex'),
};

// The players know every word of the default list, but the games' lexicon lacks one in twelve.
const { words } = loadDefaultLexicon();
const graph = buildWordGraph(words, TURKISH);
export const LEXICON = new Set(words.filter((_, at) => at % 12 !== 0));

export const GAME_ID = '11111111-1111-4111-8111-111111111111';

export const scenarios = fc.record({
  seed: fc.integer().map((number) => quick.sha256(String(number))),
  players: fc.integer({ min: 2, max: 4 }),
  /** Timid players pass so often that their games end in a stalemate. */
  timid: fc.constantFrom(false, false, false, false, true),
  rules: fc.record({
    ending: fc.constantFrom(...ENDINGS),
    challenge: fc.constantFrom(...CHALLENGE_RULES),
    stalemate: fc.constantFrom(...STALEMATE_RULES),
    outBonus: fc.constantFrom(...OUT_BONUS_RULES),
    exchangeMinimum: fc.constantFrom(1, 7),
    clock: fc.constantFrom(null, { minutes: 5, overtimeMinutes: 10 }),
  }),
});
export type Scenario = typeof scenarios extends fc.Arbitrary<infer Value> ? Value : never;

export interface Simulation {
  seed: string;
  events: StampedGameEvent[];
  /** The live state after each command. */
  states: GameState[];
  /** For each play, the score that the move generator gave it. */
  generatedScores: number[];
}

/** A whole game of erratic players, with a dispute, a ruling and the settlement. */
export function simulate({ seed, players, timid, rules }: Scenario): Simulation {
  let rolls = 0;
  const roll = (sides: number) => parseInt(quick.sha256(seed + rolls++).slice(0, 8), 16) % sides;
  const ids = ['a', 'b', 'c', 'd'].slice(0, players);
  const setup: GameSetup = {
    kind: 'online',
    players: ids,
    bots: [],
    rated: true,
    rules: { ...PRESETS.classic, ...rules },
    tileSet: 'turkish',
    board: 'standard',
    lexicon: quick.sha256('lexicon'),
    seedHash: seedHashOf(quick, seed),
    origin: null,
  };
  let now = Date.parse('2026-03-04T10:00:00Z');
  const events: StampedGameEvent[] = [
    { type: 'GameCreated', data: setup, time: new Date(now).toISOString(), actor: 'a' },
  ];
  let state = evolveGame(null, events[0]!);
  const simulation: Simulation = { seed, events, states: [], generatedScores: [] };
  const { pick } = new GameSecrets(quick, GAME_ID, seed);

  const attempt = (command: GameCommand, actor: string | null) => {
    const stamp = { time: new Date(now).toISOString(), actor };
    const context = { pick, seed, playedOn: '2026-03-04', recordingNumber: 1 };
    const isWord = (word: string) => LEXICON.has(word);
    const decided = decideGame(state, [command], { ...stamp, ...context, isWord });
    if (!decided.ok) return false;
    events.push(...decided.value.events.map((event) => ({ ...event, ...stamp })));
    simulation.states.push((state = decided.value.state));
    return true;
  };
  const move = (seat: number, chosen: Move) =>
    attempt({ type: 'move', seat, move: chosen }, ids[seat]!);

  const takeTurn = () => {
    const { toMove: seat, board, seats } = state;
    const { rack } = seats[seat]!;
    const whim = roll(200);
    if (whim === 0) return move(roll(players), { type: 'resign' });
    if (whim < 10) return move(seat, { type: 'exchange', tiles: rack.slice(roll(7)) });
    if (whim < (timid ? 150 : 20)) return move(seat, { type: 'pass' });
    if (whim < 50) return move(seat, { type: 'challenge' });
    const plays = bestPlays(graph, board, rack, 8);
    for (let tries = 0; tries < Math.min(8, plays.length); tries++) {
      const { tiles, score } = plays[roll(plays.length)]!;
      if (move(seat, { type: 'place', tiles })) return simulation.generatedScores.push(score);
    }
    return move(seat, { type: 'pass' });
  };

  ids.forEach((id, seat) => attempt({ type: 'join', seat, entropy: quick.sha256(id) }, id));
  const reasonHash = quick.sha256('reason');
  const filing = { disputeId: 'd', kind: 'word', word: 'BA', turn: null, reasonHash } as const;
  attempt({ type: 'open-dispute', filing }, 'b');
  while (isLive(state)) {
    now += roll(40_000);
    attempt({ type: 'enforce-deadline' }, null);
    takeTurn();
  }
  attempt({ type: 'settle' }, null);
  const ruling = { disputeId: 'd', decision: 'upheld', appeal: false, reasonHash } as const;
  attempt({ type: 'rule', ruling, remedies: [{ type: 'adjust-score', seat: 1, points: 5 }] }, 'r');
  return simulation;
}
