import type { PlayerId } from '../division.js';
import type { History } from './history.js';

/** Seats a table, starter first. `turn` breaks a tie, so that the better rank does not always. */
export function inOrderOfPlay(
  players: readonly PlayerId[],
  history: History,
  turn: number,
): PlayerId[] {
  const cost = players.length === 2 ? startCost : seatingCost;
  return permutationsOf(turn % 2 === 0 ? players : players.toReversed()).reduce((best, order) =>
    cost(order, history) < cost(best, history) ? order : best,
  );
}

/** Whoever is owed more starts begins; between equals, whoever did not start their last game. */
function startCost([starter = '']: readonly PlayerId[], history: History): number {
  const { balance, seats } = history(starter);
  return 2 * balance + Number(seats.at(-1) === 0);
}

/** Everyone takes the seat that they have had least, and the first seat matters most. */
function seatingCost(order: readonly PlayerId[], history: History): number {
  return order.reduce((sum, player, seat) => {
    const { seats } = history(player);
    const times = seats.filter((taken) => taken === seat).length;
    return sum + times * (seat === 0 ? 50 : 5) + Number(seats.at(-1) === seat);
  }, 0);
}

function permutationsOf(players: readonly PlayerId[]): PlayerId[][] {
  if (players.length === 0) return [[]];
  return players.flatMap((first, at) =>
    permutationsOf(players.toSpliced(at, 1)).map((rest) => [first, ...rest]),
  );
}
