import type { TwoLetterWords } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import type { Lexicon } from '@istaka/lexicon';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Refusable } from '../platform/index.js';
import { Lexicons } from './lexicons.js';

export class ListTwoLetterWords extends Query<Refusable<TwoLetterWords>> {}

@QueryHandler(ListTwoLetterWords)
export class ListTwoLetterWordsHandler implements IQueryHandler<ListTwoLetterWords> {
  private readonly found = new WeakMap<Lexicon, string[]>();

  constructor(private readonly lexicons: Lexicons) {}

  async execute(): Promise<Refusable<TwoLetterWords>> {
    const hash = await this.lexicons.choose();
    if (isRefusal(hash)) return hash;
    const lexicon = await this.lexicons.pinned(hash);
    const words = this.found.get(lexicon) ?? lexicon.words.filter((word) => word.length === 2);
    this.found.set(lexicon, words);
    return { lexicon: hash, approximate: await this.lexicons.isApproximate(hash), words };
  }
}
