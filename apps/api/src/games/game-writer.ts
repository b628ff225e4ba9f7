import type { Game } from '@istaka/contracts';
import { EventStore, isRefusal, type Unit } from '@istaka/event-store';
import { GameSecrets } from '@istaka/record';
import {
  SHEET_LIMITS,
  decideGame,
  isOver,
  type GameCommand,
  type GameContext,
  type GameState,
} from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { Lexicons } from '../lexicons/index.js';
import {
  Calendar,
  Database,
  nodeCryptography,
  refuse,
  scopeOf,
  type Caller,
  type Refusable,
  type Refusal,
} from '../platform/index.js';
import { Heartbeat } from './clocks/heartbeat.js';
import { answerOf, answersByVersion } from './game-answers.js';
import { GAME, type GameStream } from './game.aggregate.js';
import { NEXT_RECORDING_NUMBERS } from './recording-numbers.sql.js';
import type { ResultOrder } from './results/result.js';

export type Intent = Refusable<readonly GameCommand[]>;

function declareAndSettle(declared: readonly number[]): GameCommand[] {
  return [{ type: 'declare-result', declared }, { type: 'settle' }];
}

function overfillsSheet({ sheet, version }: GameState, commands: readonly GameCommand[]): boolean {
  const added = commands.filter(({ type }) => type === 'record-entry').length;
  if (added === 0) return false;
  return sheet.length + added > SHEET_LIMITS.lines || version + added > SHEET_LIMITS.events;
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

  /** The usual use case: `intend` checks access and names the commands; the answer is the game. */
  change(
    caller: Caller,
    gameId: string,
    intend: (state: GameState, unit: Unit) => Intent | Promise<Intent>,
    playedOn?: string,
  ): Promise<Refusable<Game>> {
    const command = async (unit: Unit): Promise<Refusable<Game>> => {
      const game = await unit.open(GAME, gameId);
      if (!game) return refuse('not-found');
      const commands = await intend(game.state, unit);
      if (isRefusal(commands)) return commands;
      return (await this.decide(game, commands, playedOn)) ?? answerOf(game);
    };
    const answers = answersByVersion(this.database.pool, gameId, caller.playerId);
    return this.store.execute(scopeOf(caller), command, answers);
  }

  async decide(
    game: GameStream,
    commands: readonly GameCommand[],
    playedOn?: string,
  ): Promise<Refusal | null> {
    if (playedOn && playedOn > this.calendar.dayOf(game.time)) return refuse('future-date');
    if (overfillsSheet(game.state, commands)) return refuse('sheet-full');
    const all = [...(await this.outageCredits(game)), ...commands];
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

  /** Ends and settles a new score-only game at once, so that whoever typed it sees it counted. */
  recordResult(
    game: GameStream,
    declared: readonly number[],
    playedOn?: string,
  ): Promise<Refusal | null> {
    return this.decide(game, declareAndSettle(declared), playedOn);
  }

  /** The same for an import, which takes its recording numbers in bulk. */
  async recordResultAt(
    game: GameStream,
    declared: readonly number[],
    order: ResultOrder,
  ): Promise<Refusal | null> {
    const decided = decideGame(game.state, declareAndSettle(declared), {
      ...(await this.contextOf(game)),
      ...order,
    });
    if (!decided.ok) return decided;
    game.append(decided.value.events);
    return null;
  }

  async recordingNumbers(count: number): Promise<number[]> {
    const [row] = await NEXT_RECORDING_NUMBERS.run(this.database.pool, count);
    return row?.numbers ?? [];
  }

  private async outageCredits({ state, time }: GameStream): Promise<GameCommand[]> {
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
