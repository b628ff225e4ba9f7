import { selfPlay, solveEndgame, type Endgame } from '@istaka/movegen';
import { PRESETS } from '@istaka/rules';
import { amount, atLeast, progress, type Row } from '../rig/report.js';
import { GRAPH } from '../rig/self-play.js';
import { median, processorStopwatch } from '../rig/statistics.js';

const GAMES = 25;
const SECONDS = 40;
/** On its own 25 games, and on another machine. */
const PROVEN_BY_MAGPIE = 14;

/** The first position with an empty bag, from each seed whose game gets that far. */
function firstEndgames(): Endgame[] {
  const { stalemate } = PRESETS.tournament;
  const found: Endgame[] = [];
  for (let seed = 0; found.length < GAMES; seed++) {
    const turn = [...selfPlay(GRAPH, seed)].find(({ bagCount }) => bagCount === 0);
    if (!turn) continue;
    const { board, rack, otherRack, lead } = turn;
    const racks = [rack, otherRack] as const;
    found.push({ board, racks, lead, lastTurns: null, stalemate, idleTurns: [0, 0] });
  }
  return found;
}

/** The solver on one thread, with a limit of processor time. */
export function endgames(_rig: unknown, seconds = SECONDS): Row[] {
  const runs = firstEndgames().map((endgame) => {
    const elapsed = processorStopwatch();
    const { proven, winner } = solveEndgame(GRAPH, endgame, () => elapsed() >= 1000 * seconds);
    const milliseconds = elapsed();
    const racks = endgame.racks.map((rack) => rack.join('')).join(' against ');
    progress(`${racks}: ${proven ? 'proven' : 'not proven'} in ${amount(milliseconds, 'ms')}`);
    return { proven, winner, milliseconds };
  });
  return [
    atLeast(1, {
      work: `Of ${String(GAMES)} endgames, proven within ${String(seconds)} s`,
      unit: '',
      own: runs.filter(({ proven }) => proven).length,
      baseline: PROVEN_BY_MAGPIE,
    }),
    {
      work: '…with a certain winner',
      figure: amount(runs.filter(({ winner }) => winner !== null).length, ''),
    },
    {
      work: '…the median time',
      figure: amount(median(runs.map(({ milliseconds }) => milliseconds)), 'ms'),
    },
  ];
}
