import { playWords } from '@istaka/formats';
import {
  TURKISH_LEAVES,
  TURKISH_WIN_MODEL,
  rankMoves,
  simulateMoves,
  type Prospects,
  type WordGraph,
} from '@istaka/movegen';
import { sortTiles } from '@istaka/rules';
import { signed } from '../signed.js';
import type { Candidate, GcgTurn } from './gcg-turn.js';

export interface Effort {
  readonly candidates: number;
  readonly samples: number;
  readonly seed: number;
}

interface AnalysedMove extends Prospects {
  /** As GCG writes it. */
  readonly move: string;
  readonly word: string | null;
  readonly score: number;
  readonly played: boolean;
}

export interface Analysis {
  readonly turn: number;
  readonly toMove: string;
  readonly rack: string;
  readonly lead: number;
  readonly bagCount: number;
  readonly samples: number;
  readonly seed: number;
  readonly moves: readonly AnalysedMove[];
}

/** The top moves by equity and the file's own, simulated. */
export function analyseTurn(
  graph: WordGraph,
  { turn, player, position, played }: GcgTurn,
  { candidates, samples, seed }: Effort,
): Analysis {
  const { tileSet } = graph;
  const { board, rack, lead, bagCount } = position;
  const textOf = ({ move }: Candidate): string =>
    move.type === 'place'
      ? playWords(move.tiles, board, tileSet).join(' ')
      : `-${move.type === 'exchange' ? sortTiles(move.tiles, tileSet).join('') : ''}`;
  const playedText = played && textOf(played);
  const tried: Candidate[] = rankMoves(graph, TURKISH_LEAVES, position, candidates);
  if (played && !tried.map(textOf).some((text) => text === playedText)) tried.push(played);

  const simulation = { leaves: TURKISH_LEAVES, winModel: TURKISH_WIN_MODEL, samples, seed };
  const moves = simulateMoves(graph, position, tried, simulation).map((each): AnalysedMove => {
    const { word, score, winChance, winChanceError, gain, gainError } = each;
    const move = textOf(each);
    const prospects = { winChance, winChanceError, gain, gainError };
    return { move, word, score, played: move === playedText, ...prospects };
  });
  return { turn, toMove: player, rack: rack.join(''), lead, bagCount, samples, seed, moves };
}

export function analysisText(analysis: Analysis): string {
  const { turn, toMove, rack, lead, bagCount, samples, moves } = analysis;
  const figure = (value: number, error: number): string =>
    `${value.toFixed(1).padStart(6)} ± ${error.toFixed(1).padEnd(4)}`;
  return [
    `Turn ${turn}: ${toMove} is to move with ${rack}, at a spread of ${signed(lead)}, with ${bagCount} in the bag.`,
    bagCount > 0
      ? `Each move was tried on the same ${samples} deals. ± is the standard error of sampling.`
      : 'With the bag empty there is only one deal, and these are guesses. istaka solve is exact.',
    ' Win chance %  Spread gained  Score  Move',
    ...moves.map(({ move, word, score, played, winChance, winChanceError, gain, gainError }) =>
      [
        figure(100 * winChance, 100 * winChanceError),
        figure(gain, gainError),
        String(score).padStart(5),
        `${move}${word ? ` (${word})` : ''}${played ? ', played' : ''}`,
      ].join('  '),
    ),
  ].join('\n');
}
