import { disqualifiedIn, type Division, type PlayerId } from '../division.js';
import { placedSeats } from '../table.js';

export interface HighGame {
  readonly player: PlayerId;
  readonly score: number;
  readonly round: number;
  readonly table: number;
}

/** The highest score of a played game: more than one when it is shared, none before any game. */
export function highGames(division: Division): HighGame[] {
  const out = disqualifiedIn(division);
  const played = division.rounds.flatMap(({ tables }, round) =>
    tables.flatMap((table, at) =>
      placedSeats(table).map(({ player, score }) => ({
        player,
        score,
        round: round + 1,
        table: at + 1,
      })),
    ),
  );
  const scores = played.filter(({ player }) => !out.has(player));
  const highest = scores.reduce((most, { score }) => Math.max(most, score), -Infinity);
  return scores.filter(({ score }) => score === highest);
}
