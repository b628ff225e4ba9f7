import { defineAggregate, type Stream } from '@istaka/event-store';
import { GameSecrets } from '@istaka/record';
import { evolveGame, replayGame, type GameEvent, type GameState } from '@istaka/rules';
import { nodeCryptography } from '../platform/index.js';

export type GameStream = Stream<GameState, GameEvent>;

/** A game's stream. Its secret is its seed. */
export const GAME = defineAggregate<GameState, GameEvent>({
  kind: 'game',
  evolve: evolveGame,
  replay: replayGame,
  upcasters: {},
  commit: ({ id, secret }, { seats }, version, sealed) =>
    new GameSecrets(nodeCryptography, id, secret).commitment(
      seats.map((seat) => seat.entropy),
      version,
      sealed,
    ),
});
