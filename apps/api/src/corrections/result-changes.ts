import type { LoggedChange } from '@istaka/contracts';
import { figuresOf, type GameState } from '@istaka/rules';
import { changesOf } from '../people/index.js';

/** What a ruling or an amendment did to its game, for the officials' log. */
export function resultChanges(before: GameState, after: GameState): LoggedChange[] {
  const [from, to] = [figuresOf(before), figuresOf(after)];
  return [
    ...changesOf({ void: from.void }, { void: to.void }),
    ...to.seats.flatMap((seat, at) =>
      changesOf(from.seats[at] ?? {}, seat, after.setup.players[at]),
    ),
  ];
}
