import type { Projection, Reaction, RowChange } from '@istaka/event-store';
import { searchKey } from '@istaka/lexicon';
import {
  awaitsRuling,
  isOver,
  type DisputeState,
  type GameEvent,
  type GameState,
} from '@istaka/rules';
import { GAME } from '../../games/index.js';
import { requestAmendment } from '../../lexicons/index.js';
import { upsertsInto } from '../../platform/index.js';
import { DisputeEntity } from './dispute.entity.js';

const DISPUTES = upsertsInto(DisputeEntity);

/** Whether any of its rulings, standing or overturned, adds or removes a word. */
function amendsLexicon({ rulings }: DisputeState): boolean {
  return rulings.some(({ remedies }) =>
    remedies.some(({ type }) => type === 'add-word' || type === 'remove-word'),
  );
}

/** The disputes that events changed: those they name, or all when the game ends or changes hands. */
function touchedBy(state: GameState, events: readonly GameEvent[]): DisputeState[] {
  return state.disputes.filter(({ id }) =>
    events.some(
      ({ type, data }) =>
        type === 'GameEnded' ||
        type === 'GameVoided' ||
        type === 'SeatReassigned' ||
        ('disputeId' in data && data.disputeId === id),
    ),
  );
}

function rowOf(gameId: string, state: GameState, dispute: DisputeState): RowChange {
  const { players, origin, lexicon } = state.setup;
  return DISPUTES.row({
    id: dispute.id,
    gameId,
    players,
    origin,
    lexicon,
    revealed: isOver(state),
    kind: dispute.kind,
    awaitsRuling: awaitsRuling(dispute),
    openedAt: dispute.openedAt,
    wordKey: dispute.word && searchKey(dispute.word),
    amendsLexicon: amendsLexicon(dispute),
    dispute,
  });
}

export const DISPUTES_PROJECTION: Projection<GameState, GameEvent> = {
  name: 'disputes',
  version: 1,
  aggregate: GAME,
  readModels: [{ table: DISPUTES, streamColumn: 'game_id' }],
  project: (id, state, events) =>
    touchedBy(state, events).map((dispute) => rowOf(id, state, dispute)),
};

/** A new lexicon version is public, so it waits until its word gives away no tile. */
export const AMEND_LEXICON_BY_RULINGS: Reaction<GameState, GameEvent> = {
  aggregate: GAME,
  react(_, state, events) {
    const { lexicon } = state.setup;
    if (!lexicon || !isOver(state)) return [];
    return touchedBy(state, events)
      .filter(amendsLexicon)
      .flatMap(({ id }) => requestAmendment(id, lexicon));
  },
};
