// This folder holds every notion of "the same game".

/** A result as a file tells it. */
export interface ReportedGame {
  /** Null where the day is not compared. */
  readonly day: string | null;
  readonly round: number | null;
  /** Ids, or names where both sides have them from one file. */
  readonly players: readonly string[];
  readonly scores: readonly number[];
}

export interface DatedGame extends ReportedGame {
  readonly day: string;
}

export function seatsInAnyOrder({
  players,
  scores,
}: Pick<ReportedGame, 'players' | 'scores'>): string[] {
  return players.map((player, seat) => [player, scores[seat]].join()).sort();
}

/** Made of what every file format keeps: not the table, the starter or the division's name. */
export function gameKey(game: ReportedGame): string {
  return JSON.stringify([game.day, game.round, seatsInAnyOrder(game)]);
}
