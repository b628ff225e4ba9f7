import {
  PRESETS,
  decideGame,
  replayGame,
  type GameCommand,
  type GameSetup,
  type Remedy,
  type StampedGameEvent,
} from '@istaka/rules';
import { GameSecrets, seedHashOf } from '../secrets.js';
import { GAME_ID, quick } from './simulation.js';

export const HASH = quick.sha256('a text');

/** A game made command by command, by a server that checks nothing but the rules of play. */
export class Script {
  readonly events: StampedGameEvent[] = [];
  private now = Date.parse('2026-03-04T10:00:00Z');

  constructor(
    setup: Partial<GameSetup> = {},
    readonly seed = quick.sha256('seed'),
  ) {
    const data: GameSetup = {
      ...{ kind: 'online', players: ['a', 'b'], bots: [], rated: true, rules: PRESETS.classic },
      ...{ tileSet: 'turkish', board: 'standard', lexicon: HASH, origin: null },
      seedHash: seedHashOf(quick, seed),
      ...setup,
    };
    this.events.push({ type: 'GameCreated', data, time: this.time, actor: null });
  }

  get time(): string {
    return new Date(this.now).toISOString();
  }

  get state() {
    return replayGame(this.events);
  }

  wait(seconds: number): this {
    this.now += seconds * 1000;
    return this;
  }

  do(command: GameCommand, actor: string | null = 'official'): this {
    const { state } = this;
    const stamp = { time: this.time, actor };
    const seed = state.setup.seedHash && this.seed;
    const { pick } = new GameSecrets(quick, GAME_ID, seed);
    const context = { seed, pick, isWord: () => true, playedOn: '2026-03-04', recordingNumber: 1 };
    const decided = decideGame(state, [command], { ...stamp, ...context });
    if (!decided.ok) throw new Error(decided.code);
    this.events.push(...decided.value.events.map((event) => ({ ...event, ...stamp })));
    return this;
  }

  /** Seat by seat. */
  join(...entropies: (string | null)[]): this {
    const { players } = this.state.setup;
    entropies.forEach((entropy, seat) => this.do({ type: 'join', seat, entropy }, players[seat]));
    return this;
  }

  /** The first seat resigns, and the game is settled. */
  finish(): this {
    this.do({ type: 'move', seat: 0, move: { type: 'resign' } }, this.state.setup.players[0]);
    return this.do({ type: 'settle' }, null);
  }

  /** The second ruling of a game is the appeal's. */
  rule(...remedies: Remedy[]): this {
    const [disputeId, reasonHash] = ['d', HASH];
    const appeal = this.state.disputes.length > 0;
    const filing = { disputeId, kind: 'word', word: 'BA', turn: null, reasonHash } as const;
    if (!appeal) this.do({ type: 'open-dispute', filing });
    else this.do({ type: 'note-dispute', note: { disputeId, kind: 'appeal', contentHash: HASH } });
    const ruling = { disputeId, decision: 'upheld', appeal, reasonHash } as const;
    return this.do({ type: 'rule', ruling, remedies });
  }
}
