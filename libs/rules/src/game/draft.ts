import type { GameContext } from './commands.js';
import type { GameEvent } from './events.js';
import { evolveGame } from './evolve.js';
import type { GameState } from './state.js';

/** The events of a decision under way. Each step sees the state that the earlier ones left. */
export class Draft {
  readonly events: GameEvent[] = [];
  readonly now: number;

  constructor(
    public state: GameState,
    readonly context: GameContext,
    private readonly evolve = evolveGame,
  ) {
    this.now = Date.parse(context.time);
  }

  emit(event: GameEvent): void {
    const { time, actor } = this.context;
    this.events.push(event);
    this.state = this.evolve(this.state, { time, actor, ...event });
  }
}
