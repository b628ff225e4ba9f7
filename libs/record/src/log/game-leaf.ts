import { isRated, statusOf, type GameState } from '@istaka/rules';
import type { Receipt } from '../chain.js';
import type { GameLeaf } from './leaves.js';

/** `state` is the game at `head`, whose event has this `time`. */
export function gameLeafOf(state: GameState, head: Receipt, time: string): GameLeaf {
  const { setup, ending, settlement } = state;
  const { stream, version, hash, keyId, signature } = head;
  return {
    kind: 'game',
    id: stream,
    time,
    head: { version, hash, keyId, signature },
    gameKind: setup.kind,
    origin: setup.origin && { kind: setup.origin.kind, id: setup.origin.id },
    players: setup.players,
    seedHash: setup.seedHash,
    status: statusOf(state),
    started: state.started,
    rated: isRated(state),
    voidReason: state.voided,
    copyOf: state.copyOf,
    result: ending &&
      settlement && {
        playedOn: ending.playedOn,
        recordingNumber: ending.recordingNumber,
        scores: settlement.seats.map(({ score }) => score),
        places: settlement.seats.map(({ place }) => place),
      },
  };
}
