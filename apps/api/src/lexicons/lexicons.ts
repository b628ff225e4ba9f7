import { lexiconOfSorted, type Lexicon } from '@istaka/lexicon';
import { buildWordGraph, type WordGraph } from '@istaka/movegen';
import { TURKISH } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database, nodeCryptography, refuse, type Refusable } from '../platform/index.js';
import { LexiconVersionEntity, WordListEntity } from './lexicon.entity.js';
import { currentListId, readWordsText } from './versions.js';

/** Lexicon versions by hash. They never change, so caching them is always right. */
@Injectable()
export class Lexicons {
  private readonly stored = new Set<string>();
  private readonly graphs = new WeakMap<Lexicon, WordGraph>();
  private readonly loaded = new LRUCache<string, Lexicon>({
    max: 8,
    ignoreFetchAbort: true,
    fetchMethod: async (hash) => {
      const text = await readWordsText(this.database.manager, hash);
      if (text === null) return undefined;
      return lexiconOfSorted(text.split('\n').slice(0, -1), nodeCryptography.sha256(text));
    },
  });

  constructor(private readonly database: Database) {}

  /** The version that was asked for, or else the current one. */
  async choose(hash?: string): Promise<Refusable<string>> {
    const { manager } = this.database;
    if (!hash) {
      const list = await manager.findOneBy(WordListEntity, { id: await currentListId(manager) });
      return list?.latestHash ?? refuse('unknown-lexicon');
    }
    if (!this.stored.has(hash) && !(await manager.existsBy(LexiconVersionEntity, { hash })))
      return refuse('unknown-lexicon');
    this.stored.add(hash);
    return hash;
  }

  /** A version that is known to be stored, as that of any game is. */
  async pinned(hash: string): Promise<Lexicon> {
    const lexicon = await this.loaded.fetch(hash);
    if (lexicon?.hash !== hash) throw new Error(`The lexicon ${hash} is missing or damaged`);
    return lexicon;
  }

  async graph(hash: string): Promise<WordGraph> {
    const lexicon = await this.pinned(hash);
    const graph = this.graphs.get(lexicon) ?? buildWordGraph(lexicon.words, TURKISH);
    this.graphs.set(lexicon, graph);
    return graph;
  }
}
