import { commonWordsOf } from '@istaka/default-lexicon';
import { buildWordGraph, chooseStrongMove, greedyStrategy } from '@istaka/movegen';
import { PRESETS, TURKISH } from '@istaka/rules';
import { againstGreedy, type Challenger } from '../rig/duels.js';
import { amount, type Row } from '../rig/report.js';
import { GRAPH, LEXICON } from '../rig/self-play.js';
import { median, processorStopwatch } from '../rig/statistics.js';

const GAMES = 400;
const LEAD_WANTED = 25;

/** The other two levels against the greedy one. */
export function bots(): Row[] {
  const searchTimes: number[] = [];
  const strong: Challenger = (position, before) => {
    if (position.bagCount > 0 || !before) return chooseStrongMove(GRAPH, position);
    const othersIdle = before.move.type === 'place' ? 0 : (before.scorelessTurns ?? 0) + 1;
    const endgame = {
      lead: -before.lead - before.score,
      lastTurns: null,
      stalemate: PRESETS.tournament.stalemate,
      idleTurns: [position.scorelessTurns ?? 0, othersIdle],
    } as const;
    const elapsed = processorStopwatch();
    const move = chooseStrongMove(GRAPH, { ...position, endgame });
    searchTimes.push(elapsed());
    return move;
  };
  const { mean, figure } = againstGreedy(strong, GAMES);
  const common = commonWordsOf(LEXICON);
  const beginner = greedyStrategy(buildWordGraph(common, TURKISH));
  return [
    {
      work: `The strong bot's lead over the greedy one, in ${amount(GAMES, 'games')}`,
      figure,
      target: `≥ ${String(LEAD_WANTED)} points`,
      reached: mean >= LEAD_WANTED,
    },
    {
      work: '…the median and the longest of its searches',
      figure: `${amount(median(searchTimes), 'ms')}, ${amount(Math.max(...searchTimes), 'ms')}`,
    },
    {
      work: `The beginner's, with ${amount(common.length, 'words')}`,
      figure: againstGreedy((position) => beginner(position, 0), GAMES).figure,
    },
  ];
}
