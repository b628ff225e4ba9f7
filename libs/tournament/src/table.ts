import type { PlayerId, Round, Seat, Table, Unplayed } from './division.js';

export interface PlacedSeat {
  readonly player: PlayerId;
  readonly score: number;
  /** 1 is the winner. Level players share a place. */
  readonly place: number;
}

/** In order of play, with any who forfeited. */
export function playersOf({ seats }: Table): PlayerId[] {
  return seats.map(({ player }) => player);
}

/** The seats that play, which is none when forfeits leave fewer than two. */
export function playingSeats({ seats }: Table): Seat[] {
  const present = seats.filter(({ forfeited }) => !forfeited);
  return present.length < 2 ? [] : present;
}

function awaitsResult(table: Table): boolean {
  return playingSeats(table).some(({ score }) => score === undefined);
}

/** The game that was played, which is also what is rated. Empty if none was, or not yet. */
export function placedSeats(table: Table): PlacedSeat[] {
  if (awaitsResult(table)) return [];
  const seats = playingSeats(table);
  return seats.map(({ player, score = 0, place }) => ({
    player,
    score,
    place: place ?? 1 + seats.filter((other) => (other.score ?? 0) > score).length,
  }));
}

/** The round's byes and forfeits, those at its tables included. */
export function unplayedOf(round: Round): Unplayed[] {
  return [...round.unplayed, ...round.tables.flatMap(forfeitsAt)];
}

function forfeitsAt(table: Table): Unplayed[] {
  const nobodyPlays = playingSeats(table).length === 0;
  return table.seats.flatMap(({ player, forfeited }): Unplayed[] => {
    if (forfeited) return [{ player, kind: 'forfeit-loss' }];
    return nobodyPlays ? [{ player, kind: 'forfeit-win' }] : [];
  });
}

export interface MissingResult {
  readonly round: number;
  readonly table: number;
}

export function missingResults(rounds: readonly Round[]): MissingResult[] {
  return rounds.flatMap(({ tables }, round) =>
    tables.flatMap((table, at) =>
      awaitsResult(table) ? [{ round: round + 1, table: at + 1 }] : [],
    ),
  );
}
