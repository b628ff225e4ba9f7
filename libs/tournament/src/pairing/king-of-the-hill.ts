import type { PlayerId } from '../division.js';
import type { Standing } from '../standings/standings.js';
import { drawOf, dueForBye } from './byes.js';
import { clubmatesIn, type Clubs } from './clubmates.js';
import { raceOf } from './gibson.js';
import { timesMet, type History } from './history.js';
import type { Draw, PairingRequest } from './pairing.js';
import { partedPairs } from './parting.js';
import { matchNeighbours } from './swiss.js';

/** First against second, third against fourth, and so on. `unranked` rounds are paired already. */
export function kingOfTheHill(
  ranked: readonly Standing[],
  history: History,
  request: PairingRequest,
  unrankedRounds: number,
): Draw {
  const apart = gibsonDraw(ranked, history, request, unrankedRounds);
  const taken = new Set([...apart.tables.flat(), ...apart.byes.map(({ player }) => player)]);
  const rest = ranked.filter(({ player }) => !taken.has(player));
  const groups = request.avoidRematches
    ? matchNeighbours(rest, history, request)
    : inOrder(rest, history, request.clubs);
  const { tables, byes } = drawOf(groups, rest, history);
  return { ...apart, tables: [...apart.tables, ...tables], byes: [...apart.byes, ...byes] };
}

function inOrder(ranked: readonly Standing[], history: History, clubs: Clubs = []): PlayerId[][] {
  const bye = ranked.length % 2 === 1 ? dueForBye(ranked, history) : undefined;
  const players = ranked.map(({ player }) => player).filter((player) => player !== bye);
  const pairs = inTwos(players);
  const tables = clubs.length > 0 ? partedPairs(pairs, history, clubmatesIn(clubs)) : pairs;
  return bye === undefined ? tables : [...tables, [bye]];
}

export function inTwos(players: readonly PlayerId[]): PlayerId[][] {
  return players.flatMap((_, at) => (at % 2 === 0 ? [players.slice(at, at + 2)] : []));
}

/** Leaders who cannot be caught meet each other. An odd one meets nobody who can win a prize. */
function gibsonDraw(
  ranked: readonly Standing[],
  history: History,
  { gibson, roundsLeft = 1, avoidRematches, clubs }: PairingRequest,
  unrankedRounds: number,
): Draw {
  if (!gibson) return { tables: [], byes: [] };
  const race = raceOf(ranked, gibson, roundsLeft + unrankedRounds);
  const gibsonized = race.clinched.map(({ player }) => player);
  const tables = inTwos(gibsonized).filter((pair) => pair.length === 2);
  const leader = gibsonized[2 * tables.length];
  if (leader === undefined) return { tables, byes: [], gibsonized };

  const past = history(leader);
  const hadNoMoreByes = ranked.every(
    ({ player }) => history(player).byes.length >= past.byes.length,
  );
  const isNew = ({ player }: Standing): boolean => timesMet(past, player) === 0;
  const areClubmates = clubmatesIn(clubs);
  const usual =
    race.outOfPrizes.find((one) => !avoidRematches || isNew(one)) ??
    race.outOfPrizes[0] ??
    ranked.slice(gibsonized.length).at(-1);
  const stranger = race.outOfPrizes.find((one) => isNew(one) && !areClubmates(leader, one.player));
  const opponent = areClubmates(leader, usual?.player) ? (stranger ?? usual) : usual;
  if (opponent === undefined || (ranked.length % 2 === 1 && hadNoMoreByes)) {
    return { tables, byes: [{ player: leader, reason: 'gibson' }], gibsonized };
  }
  return { tables: [...tables, [leader, opponent.player]], byes: [], gibsonized };
}
