import type { PlayerId, Round } from '../division.js';
import { placedSeats, playingSeats, unplayedOf } from '../table.js';
import type { EntrantNumber, PairedRound } from './events.js';
import { placesFollowScores } from './results.js';

export interface AdoptedRound {
  readonly pairing: PairedRound;
  /** The scores of each game that was played, by its id. */
  readonly scores: ReadonlyMap<string, readonly number[]>;
}

/** A round that was run elsewhere and read from a file, as this log would have held it. */
export function adoptRound(
  round: Round,
  numberOf: (player: PlayerId) => EntrantNumber,
  newGameId: () => string,
): AdoptedRound {
  const scores = new Map<string, readonly number[]>();
  const tables = round.tables.flatMap((table) => {
    const entrants = playingSeats(table).map(({ player }) => numberOf(player));
    if (entrants.length === 0) return [];
    const gameId = newGameId();
    const seats = placedSeats(table);
    const figures = {
      scores: seats.map(({ score }) => score),
      places: seats.map(({ place }) => place),
    };
    if (seats.length > 0) scores.set(gameId, figures.scores);
    const ruled = placesFollowScores(figures) ? undefined : figures;
    return { gameId, entrants, forfeits: [], starterUnknown: table.starterUnknown, ruled };
  });
  const pairing: PairedRound = {
    system: 'manual',
    tables,
    byes: unplayedOf(round).map(({ player, ...award }) => {
      return { entrant: numberOf(player), reason: 'chosen-by-director', award };
    }),
    resting: [],
    gibsonized: [],
    penalties: round.penalties?.map(({ player, spread }) => ({
      entrant: numberOf(player),
      spread,
    })),
  };
  return { pairing, scores };
}
