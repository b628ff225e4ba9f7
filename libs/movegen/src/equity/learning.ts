import {
  BLANK,
  RACK_SIZE,
  rackTilesOf,
  rankOfTile,
  tilesBeyond,
  type Tile,
  type TileSet,
} from '@istaka/rules';
import { TENTHS } from '../play-finder.js';
import { greedyStrategy, selfPlay, type SelfPlayTurn } from '../self-play.js';
import type { WordGraph } from '../word-graph.js';
import { leastSquares } from './least-squares.js';
import { COPIES, termsOf, type LeaveTable } from './leaves.js';
import { equityStrategy } from './ranking.js';

const ROUNDS = 3;
/** Each fit looks one turn further ahead. */
const FITS = 4;
const CAUTION = 20;

/** The weights are numbered: the stages of a game, then the mixes, then the tiles. */
const STAGES = 10;
const MIXES = RACK_SIZE + 1;
const FIRST_TILE = STAGES + MIXES * MIXES;
const mixTerm = (vowels: number, consonants: number): number =>
  STAGES + vowels * MIXES + consonants;
const tileTerm = (tile: Tile, copy: number, tileSet: TileSet): number =>
  FIRST_TILE + (rankOfTile(tile, tileSet) + 1) * COPIES + copy;

/** A leave, and what its player did with it on their next turn. */
interface Sample {
  /** With the stage of the game, so that a leave gets no credit for an open board. */
  readonly terms: readonly number[];
  readonly nextScore: number;
  readonly nextTerms: readonly number[];
}

/**
 * Learns a table from `games` games of self-play, whose seeds count up from `seed`. The first third
 * are greedy, and each later third plays by the table so far.
 */
export function learnLeaves(
  graph: WordGraph,
  { games, seed }: { games: number; seed: number },
): LeaveTable {
  const { tileSet } = graph;
  const samples: Sample[] = [];
  let strategy = greedyStrategy(graph);
  for (let round = 1, game = 0; ; round++) {
    for (; game < (games * round) / ROUNDS; game++) {
      samples.push(...samplesOf([...selfPlay(graph, seed + game, strategy)], tileSet));
    }
    const table = tableOf(fit(samples, tileSet), tileSet);
    if (round === ROUNDS) return table;
    strategy = equityStrategy(graph, table);
  }
}

function samplesOf(turns: readonly SelfPlayTurn[], tileSet: TileSet): Sample[] {
  const leaves = turns.map((turn) => leaveTerms(turn, tileSet));
  return turns.flatMap(({ bagCount }, at) => {
    const next = turns[at + 2];
    if (!next || next.bagCount === 0) return [];
    const stage = Math.floor((STAGES * bagCount) / tileSet.bag.length);
    const terms = [stage, ...(leaves[at] ?? [])];
    return [{ terms, nextScore: next.score, nextTerms: leaves[at + 2] ?? [] }];
  });
}

function leaveTerms({ rack, move }: SelfPlayTurn, tileSet: TileSet): number[] {
  const used =
    move.type === 'pass' ? [] : move.type === 'place' ? rackTilesOf(move.tiles) : move.tiles;
  const { copies, vowels, consonants } = termsOf(tilesBeyond(rack, used));
  const tiles = copies.map(([tile, copy]) => tileTerm(tile, copy, tileSet));
  return vowels + consonants === 0 ? tiles : [mixTerm(vowels, consonants), ...tiles];
}

/** A leave is worth what it adds to the next score, and to the worth of the next leave. */
function fit(samples: readonly Sample[], { alphabet }: TileSet): number[] {
  const size = FIRST_TILE + (alphabet.length + 1) * COPIES;
  const rows = samples.map(({ terms }) => terms);
  let weights: number[] = [];
  for (let done = 0; done < FITS; done++) {
    const targets = samples.map(({ nextScore, nextTerms }) =>
      nextTerms.reduce((sum, term) => sum + (weights[term] ?? 0), nextScore),
    );
    // Caution draws the stages towards 0 too, so that is where the mean must lie.
    const mean = targets.reduce((sum, target) => sum + target, 0) / targets.length;
    weights = leastSquares(
      rows,
      targets.map((target) => target - mean),
      size,
      CAUTION,
    );
  }
  return weights;
}

function tableOf(weights: readonly number[], tileSet: TileSet): LeaveTable {
  const row = (length: number, termAt: (at: number) => number): number[] =>
    Array.from({ length }, (_, at) => Math.round(TENTHS * (weights[termAt(at)] ?? 0)) / TENTHS + 0);
  const tiles = [BLANK, ...tileSet.alphabet].map((tile): [Tile, number[]] => {
    const copies = Math.min(COPIES, tileSet.bag.filter((other) => other === tile).length);
    return [tile, row(copies, (copy) => tileTerm(tile, copy, tileSet))];
  });
  return {
    tiles: Object.fromEntries(tiles),
    balance: Array.from({ length: MIXES }, (_, vowels) =>
      row(MIXES - vowels, (consonants) => mixTerm(vowels, consonants)),
    ),
  };
}
