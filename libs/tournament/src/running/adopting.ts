import type { PlayerId, Round, Table } from '../division.js';
import { matchAmong, playoffWithIds } from '../playoff/playoff.js';
import { placedSeats, playersOf, playingSeats, unplayedOf } from '../table.js';
import type { EntrantNumber, PairedRound, PairedTable } from './events.js';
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
  // Any other forfeit is kept as what it was worth, but a match must know that the game was its own.
  const forfeitedMatch = (table: Table): PairedTable[] => {
    if (!matchAmong(round.playoff, playersOf(table))) return [];
    const forfeits = table.seats.flatMap((seat) => (seat.forfeited ? numberOf(seat.player) : []));
    return [{ gameId: newGameId(), entrants: playersOf(table).map(numberOf), forfeits }];
  };
  const tables = round.tables.flatMap((table): PairedTable | PairedTable[] => {
    const entrants = playingSeats(table).map(({ player }) => numberOf(player));
    if (entrants.length === 0) return forfeitedMatch(table);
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
  const seated = new Set(tables.flatMap(({ entrants }) => entrants));
  const unplayed = unplayedOf(round).filter(({ player }) => !seated.has(numberOf(player)));
  const pairing: PairedRound = {
    system: 'manual',
    tables,
    byes: unplayed.map(({ player, ...award }) => {
      return { entrant: numberOf(player), reason: 'chosen-by-director', award };
    }),
    resting: [],
    gibsonized: [],
    penalties: round.penalties?.map(({ player, spread }) => ({
      entrant: numberOf(player),
      spread,
    })),
    ...(round.playoff && { playoff: playoffWithIds(round.playoff, numberOf) }),
  };
  return { pairing, scores };
}
