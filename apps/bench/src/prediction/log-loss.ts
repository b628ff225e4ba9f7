import type { PlacedGame } from '@istaka/rating';
import { HORIZONS, pairingsOf, type Horizon, type Predictor } from './predictors.js';

const monthOf = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

/** The first day of the month in which the last third of the games begins. */
export function startOfLastThird(games: readonly PlacedGame[]): string {
  return `${games[Math.floor((games.length * 2) / 3)]?.playedOn.slice(0, 7) ?? ''}-01`;
}

/**
 * The mean of −ln(the chance given to what happened), over the games from that day on. A tie is half
 * a win and half a loss. `games` are in order, and each is predicted before it is learnt.
 */
export function logLossOf(
  predictor: Predictor,
  games: readonly PlacedGame[],
  from: string,
): Record<Horizon, number> {
  const total = { month: 0, game: 0 };
  let predictions = 0;
  let month = monthOf(games[0]?.playedOn ?? from);
  for (const game of games) {
    for (; month < monthOf(game.playedOn); month++) predictor.endMonth();
    for (const { one, other, points } of game.playedOn < from ? [] : pairingsOf(game)) {
      predictions++;
      for (const horizon of HORIZONS) {
        const chance = predictor.predict(one, other, horizon);
        total[horizon] -= points * Math.log(chance) + (1 - points) * Math.log(1 - chance);
      }
    }
    predictor.learn(game);
  }
  return { month: total.month / predictions, game: total.game / predictions };
}
