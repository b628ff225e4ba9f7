// A thread loads this file.
import { commonWordsOf, everydayWordsOf } from '@istaka/default-lexicon';
import { lexiconOfSorted } from '@istaka/lexicon';
import {
  TURKISH_LEAVES,
  TURKISH_WIN_MODEL,
  analyseTurn,
  buildWordGraph,
  figuresOfPlay,
  outcomeOf,
  reviewGame,
  type Vocabulary,
} from '@istaka/movegen';
import { TURKISH } from '@istaka/rules';
import { LRUCache } from 'lru-cache';
import type { Answers, EngineQuestion } from './questions.js';

export interface Task {
  readonly question: EngineQuestion;
  /** The lexicon, a word to a line. */
  readonly words: string;
}

const SIMULATION = { leaves: TURKISH_LEAVES, winModel: TURKISH_WIN_MODEL, samples: 300, seed: 1 };
/** About ten seconds of one core. */
const SOLVER_WORK = 8000;

const vocabularies = new LRUCache<string, Vocabulary>({ max: 4 });

function vocabularyOf({ question: { lexicon: hash, allowed }, words }: Task): Vocabulary {
  const key = [hash, ...allowed].join();
  const known = vocabularies.get(key);
  if (known) return known;
  const lexicon = lexiconOfSorted(words.split('\n'), hash);
  const vocabulary = {
    graph: buildWordGraph([...lexicon.words, ...allowed], TURKISH),
    easy: buildWordGraph(commonWordsOf(lexicon), TURKISH),
    everyday: new Set(everydayWordsOf(lexicon)),
  };
  vocabularies.set(key, vocabulary);
  return vocabulary;
}

export function answerTask(task: Task): Answers[keyof Answers] {
  const { question } = task;
  const vocabulary = vocabularyOf(task);
  const { graph } = vocabulary;
  switch (question.kind) {
    case 'review':
      return reviewGame(graph, TURKISH_LEAVES, question.turns);
    case 'turn':
      return analyseTurn(graph, question.turn, SIMULATION, SOLVER_WORK);
    case 'best-play':
      return outcomeOf(graph, question.position, SOLVER_WORK);
    case 'figures':
      return [0, 1].map((seat) => figuresOfPlay(vocabulary, TURKISH_LEAVES, question.turns, seat));
  }
}
