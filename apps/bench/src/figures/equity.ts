import { TURKISH_LEAVES, equityStrategy } from '@istaka/movegen';
import { againstGreedy } from '../rig/duels.js';
import { amount, type Row } from '../rig/report.js';
import { GRAPH } from '../rig/self-play.js';

const GAMES = 1000;

/** Neither side uses the solver. */
export function equity(): Row[] {
  const byEquity = equityStrategy(GRAPH, TURKISH_LEAVES);
  const { figure } = againstGreedy((position) => byEquity(position, 0), GAMES);
  return [{ work: `Equity's lead over greedy play, in ${amount(GAMES, 'games')}`, figure }];
}
