import { commonWordsOf, everydayWordsOf } from '@istaka/default-lexicon';
import {
  TURKISH_LEAVES,
  buildWordGraph,
  figuresOfPlay,
  greedyStrategy,
  rankMoves,
  selfPlay,
  turnsOfSelfPlay,
  type PlayFigures,
  type Strategy,
  type WordGraph,
} from '@istaka/movegen';
import { TURKISH } from '@istaka/rules';
import { seededRandom } from '@istaka/tournament';
import { GRAPH, LEXICON } from './self-play.js';

export interface SimulatedPlayer {
  /** From 0 to 1. */
  readonly skill: number;
  /** The share of turns on which they take a word finder's highest score. */
  readonly help: number;
  readonly games: PlayFigures[];
  readonly scores: number[];
}

const VOCABULARIES = 12;
const MOVES_IN_SIGHT = 12;

/** Players who know some of the words, overlook some plays and misjudge the rest. */
export class SimulatedClub {
  private readonly random = seededRandom(1);
  private readonly finder = greedyStrategy(GRAPH);
  private readonly vocabulary = {
    graph: GRAPH,
    easy: buildWordGraph(commonWordsOf(LEXICON), TURKISH),
    everyday: new Set(everydayWordsOf(LEXICON)),
  };
  private readonly known: WordGraph[] = Array.from({ length: VOCABULARIES }, (_, at) => {
    const skill = (at + 0.5) / VOCABULARIES;
    const chanceOf = (word: string): number =>
      this.vocabulary.everyday.has(word) ? 0.6 + 0.4 * skill : 0.05 + 0.7 * skill;
    const words = LEXICON.words.filter((word) => this.random() < chanceOf(word));
    return buildWordGraph(words, TURKISH);
  });
  private seed = 2_000_000;

  /** About normal, with a standard deviation of 1. */
  noise(): number {
    return 2 * (this.random() + this.random() + this.random()) - 3;
  }

  /** Each player meets a new opponent, drawn by lot, in every round. */
  playRounds(players: readonly SimulatedPlayer[], rounds: number): void {
    for (let round = 0; round < rounds; round++) {
      const lots = new Map(players.map((player) => [player, this.random()]));
      const order = players.toSorted((a, b) => (lots.get(a) ?? 0) - (lots.get(b) ?? 0));
      while (order.length > 1) this.play(order.splice(0, 2));
    }
  }

  private play(table: readonly SimulatedPlayer[]): void {
    const strategies = table.map((player) => this.strategyOf(player));
    const strategy: Strategy = (position, seat) =>
      (strategies[seat] ?? this.finder)(position, seat);
    const made = [...selfPlay(GRAPH, this.seed++, strategy)];
    const turns = turnsOfSelfPlay(made);
    table.forEach(({ games, scores }, seat) => {
      const figures = figuresOfPlay(this.vocabulary, TURKISH_LEAVES, turns, seat);
      if (figures) games.push(figures);
      scores.push(...made.filter((turn) => turn.seat === seat).map(({ score }) => score));
    });
  }

  private strategyOf({ skill, help }: SimulatedPlayer): Strategy {
    const graph = this.known[Math.floor(skill * VOCABULARIES)] ?? GRAPH;
    const [perTile, misjudgement] = [0.8 + 0.17 * skill, 8 - 6 * skill];
    return (position, seat) => {
      if (this.random() < help) return this.finder(position, seat);
      const moves = rankMoves(graph, TURKISH_LEAVES, position, MOVES_IN_SIGHT);
      // A word is seen or overlooked in all its places alike, and a long one is harder to see.
      const seen = new Map(
        moves.map(({ word, move }) => [
          word,
          move.type !== 'place' || this.random() < perTile ** move.tiles.length,
        ]),
      );
      const [choice] = moves
        .filter(({ word }) => seen.get(word))
        .map((move) => ({ ...move, equity: move.equity + misjudgement * this.noise() }))
        .sort((a, b) => b.equity - a.equity);
      return choice ?? greedyStrategy(this.vocabulary.easy)(position, seat);
    };
  }
}
