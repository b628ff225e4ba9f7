import {
  awardedSeat,
  currentScores,
  isRated,
  statusOf,
  type GameState,
  type GameStatus,
  type VoidReason,
} from '@istaka/rules';

/** What a consistent record proves. Lists are in seat order. */
export interface ProvedGame {
  id: string;
  asOfVersion: number;
  status: GameStatus;
  players: readonly string[];
  scores: readonly number[];
  /** Null until the game is settled, and while it is void. They need not follow the scores. */
  places: readonly number[] | null;
  /** The seat that a ruling placed first. Null in a void game. */
  awarded: number | null;
  voided: VoidReason | null;
  /** The seats that resigned or forfeited, earliest first. */
  leavers: readonly number[];
  /** Whether it counts for ratings as it stands. */
  rated: boolean;
  copyOf: string | null;
  lexicon: string | null;
  /** A real table judges its own words, and deals its own tiles. */
  words: 'checked' | 'lexicon-missing' | 'not-judged';
  draws: 'checked' | 'not-dealt';
}

export function summarize(id: string, state: GameState, hasLexicon: boolean): ProvedGame {
  const { setup, voided, settlement, leavers, copyOf } = state;
  const online = setup.kind === 'online';
  const places = settlement && !voided ? settlement.seats.map(({ place }) => place) : null;
  return {
    id,
    asOfVersion: state.version,
    status: statusOf(state),
    players: setup.players,
    scores: currentScores(state),
    places,
    awarded: voided ? null : awardedSeat(state),
    voided,
    leavers,
    rated: places !== null && isRated(state),
    copyOf,
    lexicon: setup.lexicon,
    words: online ? (hasLexicon ? 'checked' : 'lexicon-missing') : 'not-judged',
    draws: online ? 'checked' : 'not-dealt',
  };
}
