import type { Game } from '@istaka/contracts';
import { EventStore, isRefusal, type Unit } from '@istaka/event-store';
import { GameSecrets, seedHashOf } from '@istaka/record';
import {
  decideGame,
  isOver,
  type GameCommand,
  type GameContext,
  type GameSetup,
  type GameState,
} from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { scopeOf, type Caller } from '../platform/http/caller.js';
import { Heartbeat } from './clocks/heartbeat.js';
import { Database } from '../platform/database/database.js';
import { nodeCryptography } from '../platform/keys/node-cryptography.js';
import { newSeed } from './game-randomness.js';
import { Lexicons } from '../lexicons/lexicons.js';
import { refuse, type Refusable, type Refusal } from '../platform/refusal.js';
import { Calendar } from '../platform/calendar.js';
import { gameFor, projectGame } from './game-view.js';
import { GAME, type GameStream } from './game.aggregate.js';

export type Intent = Refusable<readonly GameCommand[]>;

export function answerOf(game: GameStream): Game {
  return gameFor(game.actor, projectGame(game.id, game.state), game.receipt());
}

/** Hands the rules what they may not fetch themselves, and appends what they decide. */
@Injectable()
export class GameWriter {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly lexicons: Lexicons,
    private readonly heartbeat: Heartbeat,
    private readonly calendar: Calendar,
  ) {}

  /** Starts a game's stream. One with tiles to hide commits to a fresh seed. */
  create(unit: Unit, id: string, setup: Omit<GameSetup, 'seedHash' | 'board'>): GameStream {
    const seed = setup.kind === 'score-only' ? null : newSeed();
    const seedHash = seed && seedHashOf(nodeCryptography, seed);
    const game = unit.create(GAME, id, seed);
    game.append([{ type: 'GameCreated', data: { board: 'standard', seedHash, ...setup } }]);
    return game;
  }

  /** The usual use case: `intend` checks access and names the commands; the answer is the game. */
  change(
    caller: Caller,
    gameId: string,
    intend: (state: GameState, unit: Unit) => Intent | Promise<Intent>,
    playedOn?: string,
  ): Promise<Refusable<Game>> {
    return this.store.execute(scopeOf(caller), async (unit) => {
      const game = await unit.open(GAME, gameId);
      if (!game) return refuse('not-found');
      const commands = await intend(game.state, unit);
      if (isRefusal(commands)) return commands;
      return (await this.decide(game, commands, playedOn)) ?? answerOf(game);
    });
  }

  async decide(
    game: GameStream,
    commands: readonly GameCommand[],
    playedOn?: string,
  ): Promise<Refusal | null> {
    if (playedOn && playedOn > this.calendar.dayOf(game.time)) return refuse('future-date');
    const all = [...(await this.owedCredits(game)), ...commands];
    const context = await this.contextOf(game);
    let decided = decideGame(game.state, all, context);
    // Few commands end a game, so only those are decided again with a day and a number.
    if (decided.ok && decided.value.state.ending && !game.state.ending) {
      decided = decideGame(game.state, all, {
        ...context,
        playedOn: playedOn ?? this.calendar.dayOf(game.time),
        recordingNumber: (await this.recordingNumbers(1))[0] ?? 0,
      });
    }
    if (!decided.ok) return decided;
    game.append(decided.value.events);
    return null;
  }

  /** Ends and settles a new score-only game at once, under a number reserved for it. */
  async declare(
    game: GameStream,
    declared: readonly number[],
    dating: Pick<GameContext, 'playedOn' | 'recordingNumber'>,
  ): Promise<Refusal | null> {
    const commands = [{ type: 'declare-result', declared }, { type: 'settle' }] as const;
    const decided = decideGame(game.state, commands, {
      ...(await this.contextOf(game)),
      ...dating,
    });
    if (!decided.ok) return decided;
    game.append(decided.value.events);
    return null;
  }

  /** Rising, and never given out twice. */
  async recordingNumbers(count: number): Promise<number[]> {
    const sql = `SELECT nextval('recording_numbers') FROM generate_series(1, $1)`;
    return (await this.database.rows<{ nextval: string }>(sql, [count])).map((row) =>
      Number(row.nextval),
    );
  }

  private async owedCredits({ state, time }: GameStream): Promise<GameCommand[]> {
    if (state.setup.kind !== 'online' || isOver(state)) return [];
    const { outages } = await this.heartbeat.uptime();
    const since = new Date(state.timer.since).toISOString();
    // The beat that ends an outage can come after this command's own time, which is then its end.
    return outages
      .filter(({ to }) => to > since)
      .map(({ from, to }) => ({ type: 'credit-outage', from, to: to < time ? to : time }));
  }

  private async contextOf({
    id,
    secret: seed,
    state,
    time,
    actor,
  }: GameStream): Promise<GameContext> {
    const { kind, lexicon: hash } = state.setup;
    const lexicon =
      kind === 'online' && hash && !isOver(state) ? await this.lexicons.pinned(hash) : null;
    const { pick } = new GameSecrets(nodeCryptography, id, seed);
    const isWord = (word: string): boolean => lexicon?.has(word) ?? true;
    return { time, actor, seed, pick, isWord, playedOn: '', recordingNumber: 0 };
  }
}
