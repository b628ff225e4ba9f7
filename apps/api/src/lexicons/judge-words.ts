import type { Judge, Judgement } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { toTileLetters } from '@istaka/lexicon';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Refusable } from '../platform/index.js';
import { Lexicons } from './lexicons.js';

export class JudgeWords extends Query<Refusable<Judgement>> {
  constructor(readonly request: Judge) {
    super();
  }
}

@QueryHandler(JudgeWords)
export class JudgeWordsHandler implements IQueryHandler<JudgeWords> {
  constructor(private readonly lexicons: Lexicons) {}

  async execute({ request }: JudgeWords): Promise<Refusable<Judgement>> {
    const hash = await this.lexicons.choose(request.lexicon);
    if (isRefusal(hash)) return hash;
    const lexicon = await this.lexicons.pinned(hash);
    const words = request.words.map(toTileLetters);
    return { valid: words.every((word) => lexicon.has(word)), words, lexicon: hash };
  }
}
