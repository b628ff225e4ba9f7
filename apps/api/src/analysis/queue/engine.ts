import { Injectable } from '@nestjs/common';
import { Lexicons } from '../../lexicons/index.js';
import { Log, Shutdown, inThread } from '../../platform/index.js';
import { AnalysisSettings } from '../settings.js';
import { answerTask } from './engine-thread.js';
import type { Answers, EngineQuestion } from './questions.js';

const FILE = 'analysis/queue/engine-thread.js';
const THREADS = {
  low: inThread(FILE, answerTask, { yields: true }),
  normal: inThread(FILE, answerTask),
};
const WATCH_MS = 200;

@Injectable()
export class Engine {
  constructor(
    private readonly lexicons: Lexicons,
    private readonly shutdown: Shutdown,
    private readonly log: Log,
    private readonly settings: AnalysisSettings,
  ) {}

  /** `stopped` when the process is ending, which must not wait for a search. */
  async answer<Kind extends keyof Answers>(
    question: EngineQuestion & { readonly kind: Kind },
  ): Promise<Answers[Kind] | 'failed' | 'stopped'> {
    const words = (await this.lexicons.pinned(question.lexicon)).words.join('\n');
    const answerInThread = THREADS[this.settings.analysisPriority ?? 'low'];
    const stop = new AbortController();
    const watch = setInterval(() => this.shutdown.begun && stop.abort(), WATCH_MS);
    try {
      // `answerTask` answers each kind in its own way.
      return (await answerInThread({ question, words }, stop.signal)) as Answers[Kind];
    } catch (error) {
      if (stop.signal.aborted) return 'stopped';
      // The engine is pure, so the queue's own retries would fail alike, and hold the line.
      this.log.error(`An analysis of the kind ${question.kind} failed`, error);
      return 'failed';
    } finally {
      clearInterval(watch);
    }
  }
}
