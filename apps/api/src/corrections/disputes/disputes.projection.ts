import { defineTable, type RowChange } from '@istaka/event-store';
import { searchKey } from '@istaka/lexicon';
import {
  awaitsRuling,
  isOver,
  type DisputeState,
  type GameEvent,
  type GameOrigin,
  type GameState,
} from '@istaka/rules';
import { job } from '../../platform/jobs/jobs.js';

export interface DisputeRow {
  readonly id: string;
  readonly game_id: string;
  readonly players: readonly string[];
  readonly origin: GameOrigin | null;
  readonly lexicon: string | null;
  /** The game is over, so the dispute can no longer give away a tile. */
  readonly revealed: boolean;
  readonly kind: string;
  readonly awaits_ruling: boolean;
  readonly opened_at: string;
  readonly word_key: string | null;
  readonly amends_lexicon: boolean;
  readonly dispute: DisputeState;
}

export const DISPUTES = defineTable<DisputeRow>(
  'disputes',
  [
    'id',
    'game_id',
    'players',
    'origin',
    'lexicon',
    'revealed',
    'kind',
    'awaits_ruling',
    'opened_at',
    'word_key',
    'amends_lexicon',
    'dispute',
  ],
  ['id'],
);

const PENDING_AMENDMENTS = defineTable<{ dispute_id: string; lexicon: string }>(
  'pending_amendments',
  ['dispute_id', 'lexicon'],
);

/** Whether any of its rulings, standing or overturned, adds or removes a word. */
function amendsLexicon({ rulings }: DisputeState): boolean {
  return rulings.some(({ remedies }) =>
    remedies.some(({ type }) => type === 'add-word' || type === 'remove-word'),
  );
}

/** The disputes that events changed: those they name, or all when the game has come to its end. */
function touchedBy(state: GameState, events: readonly GameEvent[]): DisputeState[] {
  return state.disputes.filter(({ id }) =>
    events.some(
      ({ type, data }) =>
        type === 'GameEnded' ||
        type === 'GameVoided' ||
        ('disputeId' in data && data.disputeId === id),
    ),
  );
}

function disputeRowOf(gameId: string, state: GameState, dispute: DisputeState): DisputeRow {
  const { players, origin, lexicon } = state.setup;
  return {
    id: dispute.id,
    game_id: gameId,
    players,
    origin,
    lexicon,
    revealed: isOver(state),
    kind: dispute.kind,
    awaits_ruling: awaitsRuling(dispute),
    opened_at: dispute.openedAt,
    word_key: dispute.word && searchKey(dispute.word),
    amends_lexicon: amendsLexicon(dispute),
    dispute,
  };
}

export function projectDisputes(
  id: string,
  state: GameState,
  events: readonly GameEvent[],
): RowChange[] {
  return touchedBy(state, events).map((dispute) => DISPUTES.row(disputeRowOf(id, state, dispute)));
}

/** A new lexicon version is public, so it waits until its word gives away no tile. */
export function amendmentJobs(state: GameState, events: readonly GameEvent[]): RowChange[] {
  const { lexicon } = state.setup;
  if (!lexicon || !isOver(state)) return [];
  return touchedBy(state, events)
    .filter(amendsLexicon)
    .flatMap(({ id }) => [
      PENDING_AMENDMENTS.row({ dispute_id: id, lexicon }),
      job('amend-lexicons', {}),
    ]);
}
