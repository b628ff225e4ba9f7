import { meanWithError } from '@istaka/movegen';
import {
  DEFAULT_GIBSON_RULE,
  seededRandom,
  standingsOf,
  type Division,
  type Pairing,
  type PairingSystem,
  type PlayerId,
} from '@istaka/tournament';
import { fieldOf, paired, played } from '../rig/paired-events.js';
import type { Row } from '../rig/report.js';

const EVENTS = 1000;
const PLAYERS = 24;
const ROUNDS = 12;
/** The rounds before these are Swiss, and the same for every system. */
const LAST_ROUNDS = 4;
const SYSTEMS = ['prize-race', 'swiss', 'king-of-the-hill'] as const satisfies PairingSystem[];
/** Standard deviations, in points: of players' mean scores, and of one player's from game to game. */
const SKILL = 30;
const LUCK = 75;

const MEASURES = {
  strongestWins: 'the strongest player wins',
  mixedByChances: 'contenders’ games against a non-contender, by chances',
  mixedByWins: 'the same, by wins alone',
  rematches: 'games that are rematches',
};
type Tally = Record<keyof typeof MEASURES, number>;

/** Each player's score in each round, whoever the opponent: every system meets the same luck. */
interface Event {
  readonly strongest: PlayerId;
  readonly scores: readonly (readonly number[])[];
}

function eventFrom(random: () => number): Event {
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const means = Array.from({ length: PLAYERS }, () => 380 + SKILL * normal());
  const scores = Array.from({ length: ROUNDS }, () =>
    means.map((mean) => Math.round(mean + LUCK * normal())),
  );
  return { strongest: String(means.indexOf(Math.max(...means))), scores };
}

function pairNext(division: Division, system: PairingSystem): Pairing {
  const roundsLeft = ROUNDS - division.rounds.length;
  return paired(division, { system, roundsLeft, gibson: DEFAULT_GIBSON_RULE });
}

function playNext(division: Division, pairing: Pairing, { scores }: Event): Division {
  return played(
    division,
    pairing,
    (player) => scores[division.rounds.length]?.[Number(player)] ?? 0,
  );
}

/** Those who can reach the wins that the last prize place has now. It owes nothing to any system. */
function contendersByWins(division: Division): PlayerId[] {
  const standings = standingsOf(division);
  const lastPrize = standings[DEFAULT_GIBSON_RULE.prizes - 1]?.wins ?? 0;
  const roundsLeft = ROUNDS - division.rounds.length;
  return standings.flatMap(({ player, wins }) => (wins + roundsLeft >= lastPrize ? player : []));
}

/** For each contender, whether their opponent is none. */
function mismatches({ tables }: Pairing, contenders: readonly PlayerId[]): boolean[] {
  return tables.flatMap((table) => {
    const own = table.filter((player) => contenders.includes(player));
    return own.map(() => own.length === 1);
  });
}

function finish(start: Division, system: PairingSystem, event: Event): Tally {
  const [byChances, byWins] = [Array<boolean>(), Array<boolean>()];
  let rematches = 0;
  let division = start;
  while (division.rounds.length < ROUNDS) {
    const pairing = pairNext(division, system);
    const chances = (pairing.race ?? pairNext(division, 'prize-race').race)?.chances ?? [];
    const contenders = chances.flatMap(({ player, status }) =>
      status === 'contender' ? player : [],
    );
    byChances.push(...mismatches(pairing, contenders));
    byWins.push(...mismatches(pairing, contendersByWins(division)));
    rematches += pairing.warnings.filter(({ code }) => code === 'rematch').length;
    division = playNext(division, pairing, event);
  }
  const shareOf = (games: boolean[]): number => games.filter(Boolean).length / (games.length || 1);
  return {
    strongestWins: Number(standingsOf(division)[0]?.player === event.strongest),
    mixedByChances: shareOf(byChances),
    mixedByWins: shareOf(byWins),
    rematches: rematches / ((LAST_ROUNDS * PLAYERS) / 2),
  };
}

/** The same seeded events, finished under each system. It measures no time. */
export function fairness(): Row[] {
  const random = seededRandom(PLAYERS);
  const runs = SYSTEMS.map((system) => ({ system, tallies: Array<Tally>() }));
  for (let count = 0; count < EVENTS; count++) {
    const event = eventFrom(random);
    let start = fieldOf(PLAYERS);
    while (start.rounds.length < ROUNDS - LAST_ROUNDS) {
      start = playNext(start, pairNext(start, 'swiss'), event);
    }
    for (const { system, tallies } of runs) tallies.push(finish(start, system, event));
  }
  return Object.entries(MEASURES).flatMap(([measure, words]) =>
    runs.map(({ system, tallies }) => {
      const { mean, error } = meanWithError(tallies.map((tally) => tally[measure as keyof Tally]));
      const figure = `${(100 * mean).toFixed(1)}% ± ${(100 * error).toFixed(1)}`;
      return { work: `Under ${system}: ${words}`, figure };
    }),
  );
}
