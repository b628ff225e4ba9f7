import {
  GAMES_A_PEER,
  MOST_PEERS,
  PEER_RATING_RANGE,
  meanWithError,
  weighEvidence,
  type Evidence,
} from '@istaka/movegen';
import { amount, type Row } from '../rig/report.js';
import { SimulatedClub, type SimulatedPlayer } from '../rig/simulated-players.js';

const HONEST = 160;
const ASSISTED = 40;
const SHARES_OF_HELP = [1, 0.5, 0.2];
const ROUNDS = 20;
const GAMES_SEEN = [3, 5, 10, 20];
const RATING_ERROR = 60;

const ratingOfSkill = (skill: number): number => 1200 + 800 * skill;
const meanScore = ({ scores }: SimulatedPlayer): number => meanWithError(scores).mean;

function playersOf(count: number, help: number): SimulatedPlayer[] {
  const skills = Array.from({ length: count }, (_, at) => (at + 0.5) / count);
  return skills.map((skill) => ({ skill, help, games: [], scores: [] }));
}

/** Whether any measure of skill is marked on the side that a word finder would push it to. */
function isAlarming({ measures: { topPlays, equityLost, rareWords } }: Evidence): boolean {
  return (
    [topPlays, rareWords].some(({ standing }) => standing === 'above') ||
    equityLost.standing === 'below'
  );
}

/** How often the evidence marks honest players, and how often those who are helped. */
export function fairPlay(): Row[] {
  const club = new SimulatedClub();
  const honest = playersOf(HONEST, 0);
  const assisted = SHARES_OF_HELP.map((help) => playersOf(ASSISTED, help));
  club.playRounds([...honest, ...assisted.flat()], ROUNDS);

  const withError = (skill: number): number => ratingOfSkill(skill) + RATING_ERROR * club.noise();
  const ratings = new Map(
    [...honest, ...assisted.flat()].map((each) => [each, withError(each.skill)]),
  );
  const unhelped = (player: SimulatedPlayer): number => ratings.get(player) ?? NaN;
  const caughtUp = (player: SimulatedPlayer): number =>
    withError(honest.filter((other) => meanScore(other) < meanScore(player)).length / HONEST);

  function rowOf(
    work: string,
    players: SimulatedPlayer[],
    ratingOf = unhelped,
    counts = isAlarming,
  ): Row {
    const shares = GAMES_SEEN.map((seen) => {
      const alarms = players.flatMap((player) => {
        const rating = ratingOf(player);
        const peers = honest
          .filter(
            (other) => other !== player && Math.abs(unhelped(other) - rating) <= PEER_RATING_RANGE,
          )
          // They are listed by skill, so the first 40 would be the weakest.
          .toSorted((a, b) => (honest.indexOf(a) % 7) - (honest.indexOf(b) % 7))
          .slice(0, MOST_PEERS)
          .map(({ games }) => games.slice(0, GAMES_A_PEER));
        return Array.from({ length: Math.floor(ROUNDS / seen) }, (_, at) =>
          Number(counts(weighEvidence(player.games.slice(at * seen, (at + 1) * seen), peers))),
        );
      });
      return `${(100 * meanWithError(alarms).mean).toFixed(1)}%`;
    });
    return { work, figure: shares.join(', ') };
  }

  const thirds = [0, 1, 2].map((at) => honest.filter(({ skill }) => Math.floor(3 * skill) === at));
  const meanOf = (players: SimulatedPlayer[]): string =>
    meanWithError(players.map(meanScore)).mean.toFixed(1);
  return [
    {
      work: 'Points a move: honest players by thirds of skill, and a finder',
      figure: [...thirds, assisted[0] ?? []].map(meanOf).join(', '),
    },
    rowOf(
      `Of ${amount(HONEST, 'honest players')}, marked over ${GAMES_SEEN.join(', ')} games`,
      honest,
    ),
    rowOf('…of their strongest third', thirds[2] ?? []),
    rowOf(
      '…for too many blanks',
      honest,
      unhelped,
      ({ measures }) => measures.blanks.standing === 'above',
    ),
    ...assisted.flatMap((players, at) => [
      rowOf(
        `Of ${String(ASSISTED)} with a finder on ${String(100 * (SHARES_OF_HELP[at] ?? 0))}% of moves`,
        players,
      ),
      rowOf('…once their ratings have caught up', players, caughtUp),
    ]),
  ];
}
