import { scorePlay, tilesBeyond } from '@istaka/rules';
import type { LeaveTable } from '../equity/leaves.js';
import { tenthsOfLeave, type RankedMove } from '../equity/ranking.js';
import { TENTHS } from '../play-finder.js';
import { hasWord, type WordGraph } from '../word-graph.js';
import { tilesUsedBy, type Turn } from './turn.js';

export interface PlayedMove extends RankedMove {
  /** It forms a word that neither the lexicon nor a ruling allows. */
  readonly unlisted: boolean;
}

/** A play that was rightly withdrawn counts as a pass. One that a ruling has since allowed, as made. */
export function playedMove(graph: WordGraph, leaves: LeaveTable, turn: Turn): PlayedMove {
  const { tileSet } = graph;
  const play = turn.move.type === 'place' ? scorePlay(turn.board, turn.move.tiles, tileSet) : null;
  const unlisted = play?.words.some(({ word }) => !hasWord(graph, word)) ?? false;
  const isLost = turn.withdrawn && unlisted;
  const move = isLost ? ({ type: 'pass' } as const) : turn.move;
  const { score = 0, words = [] } = (isLost ? null : play) ?? {};
  const leave = tilesBeyond(turn.rack, tilesUsedBy(move));
  const equity = (TENTHS * score + tenthsOfLeave(leaves, leave, turn.bagCount, tileSet)) / TENTHS;
  return { move, word: words[0]?.word ?? null, score, equity, unlisted };
}

/** Never below 0, though an unlisted word that stood may beat every listed one. */
export function equityLost(best: RankedMove | undefined, played: RankedMove): number {
  return Math.max(0, Math.round(TENTHS * ((best ?? played).equity - played.equity))) / TENTHS;
}
