import type { PlayerId } from '../division.js';
import type { Candidate } from './field.js';
import type { History } from './history.js';
import type { Bye, Draw } from './pairing.js';

export function withFewestByes<T extends Candidate>(ranked: readonly T[], history: History): T[] {
  const fewest = Math.min(...ranked.map(({ player }) => history(player).byes.length));
  return ranked.filter(({ player }) => history(player).byes.length === fewest);
}

/** The lowest in the standings of those who have had the fewest byes. */
export function dueForBye(ranked: readonly Candidate[], history: History): PlayerId | undefined {
  return withFewestByes(ranked, history).at(-1)?.player;
}

/** Makes tables of the groups, and a bye with its reason of a player who is alone. */
export function drawOf(groups: PlayerId[][], ranked: readonly Candidate[], history: History): Draw {
  const explained = (player: PlayerId): Bye => {
    if (player === ranked.at(-1)?.player) return { player, reason: 'lowest-ranked' };
    const isDue = player === dueForBye(ranked, history);
    return { player, reason: isDue ? 'lowest-with-fewest-byes' : 'better-pairing' };
  };
  return {
    tables: groups.filter((group) => group.length > 1),
    byes: groups.flatMap((group) => (group.length === 1 ? group.map(explained) : [])),
  };
}
