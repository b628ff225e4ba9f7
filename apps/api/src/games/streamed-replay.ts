import type { Replay, ReplayChange } from '@istaka/contracts';
import { replayGame, type GameState } from '@istaka/rules';
import { isDeepStrictEqual } from 'node:util';
import { replayFor, visibilityFor, type StoredGame } from './event-view.js';
import { messageOf } from './stream-messages.js';

/** A game's replay at one version. Each view and message is made once, for all who share it. */
export class StreamedReplay {
  readonly id: string;
  readonly version: number;
  private readonly state: GameState;
  private readonly views = new Map<string | null, Omit<Replay, 'names'>>();
  private readonly messages = new Map<string, Buffer>();

  constructor(private readonly stored: StoredGame) {
    this.id = stored.id;
    this.state = replayGame(stored.events);
    this.version = this.state.version;
  }

  /** What a viewer who was shown `shown` lacks. It compares two of that viewer's own views. */
  messageAfter(shown: StreamedReplay, playerId: string | null): Buffer {
    const seated = this.state.setup.players.find((id) => id === playerId) ?? null;
    const key = JSON.stringify([shown.version, seated]);
    const message = this.messages.get(key) ?? messageOf('change', this.changeAfter(shown, seated));
    this.messages.set(key, message);
    return message;
  }

  // Steps are not only added: a line is struck, and a game's end shows every rack.
  private changeAfter(shown: StreamedReplay, seated: string | null): ReplayChange {
    const before = shown.viewOf(seated).steps;
    const { game, steps } = this.viewOf(seated);
    const firstNew = steps.findIndex((step, at) => !isDeepStrictEqual(step, before[at]));
    const kept = firstNew < 0 ? steps.length : firstNew;
    return { game, since: shown.version, kept, steps: steps.slice(kept) };
  }

  private viewOf(seated: string | null): Omit<Replay, 'names'> {
    const { stored, state } = this;
    const view =
      this.views.get(seated) ?? replayFor(seated, visibilityFor(seated, state), stored, state);
    this.views.set(seated, view);
    return view;
  }
}
