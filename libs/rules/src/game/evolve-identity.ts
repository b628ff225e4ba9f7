import type { EventStamp, IdentityEvent } from './events.js';
import type { EarlierResult, GameState } from './state.js';

/** The earlier results, and after them the one that a correction is about to replace. */
export function withCurrentResult(
  { earlierResults, setup, settlement }: GameState,
  until: string,
): readonly EarlierResult[] {
  if (!settlement) return earlierResults;
  const scores = settlement.seats.map(({ score }) => score);
  return [...earlierResults, { players: setup.players, scores, until }];
}

export function evolveIdentity(state: GameState, event: IdentityEvent & EventStamp): GameState {
  switch (event.type) {
    case 'CopyMarked':
      return { ...state, copyOf: event.data.of };
    case 'CopyUnmarked':
      return { ...state, copyOf: null };
    case 'GameSetApart':
      return { ...state, copyOf: null, apartFrom: [...state.apartFrom, ...event.data.from] };
    case 'GameMadeRated':
      return { ...state, setup: { ...state.setup, rated: true } };
    case 'RatingAnnulled':
    case 'RatingRestored':
      return { ...state, ratingAnnulled: event.type === 'RatingAnnulled' };
    case 'SeatReassigned': {
      const { seat, playerId } = event.data;
      const { players, rules } = state.setup;
      const starter = rules.starter === players[seat] ? playerId : rules.starter;
      return {
        ...state,
        setup: {
          ...state.setup,
          players: players.map((id, at) => (at === seat ? playerId : id)),
          rules: { ...rules, starter },
        },
        seats: state.seats.map((each, at) => (at === seat ? { ...each, playerId } : each)),
        earlierResults: withCurrentResult(state, event.time),
      };
    }
  }
}
