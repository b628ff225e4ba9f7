import { commonWordsOf } from '@istaka/default-lexicon';
import { lexiconOfSorted, type Lexicon } from '@istaka/lexicon';
import { buildWordGraph, type WordGraph } from '@istaka/movegen';
import { TURKISH } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database, nodeCryptography, refuse, type Refusable } from '../platform/index.js';
import { wordsOfText } from './lexicon-text.js';
import { LexiconVersionEntity } from './lexicon.entity.js';
import { DEFAULT_LIST_ID, currentHash, readWordsText } from './versions.js';

/** Lexicon versions by hash. They never change, so caching them is always right. */
@Injectable()
export class Lexicons {
  private readonly stored = new Set<string>();
  private readonly approximate = new Map<string, boolean>();
  private readonly graphs = new WeakMap<Lexicon, WordGraph>();
  private readonly commonGraphs = new WeakMap<Lexicon, WordGraph>();
  private readonly loaded = new LRUCache<string, Lexicon>({
    max: 8,
    ignoreFetchAbort: true,
    fetchMethod: async (hash) => {
      const text = await readWordsText(this.database.manager, hash);
      if (text === null) return undefined;
      return lexiconOfSorted(wordsOfText(text), nodeCryptography.sha256(text));
    },
  });

  constructor(private readonly database: Database) {}

  /** The version that was asked for, or else the current one. */
  async choose(hash?: string): Promise<Refusable<string>> {
    const { manager } = this.database;
    if (!hash) return (await currentHash(manager)) ?? refuse('unknown-lexicon');
    if (!this.stored.has(hash) && !(await manager.existsBy(LexiconVersionEntity, { hash })))
      return refuse('unknown-lexicon');
    this.stored.add(hash);
    return hash;
  }

  /** Whether a stored version is one of the default list. */
  async isApproximate(hash: string): Promise<boolean> {
    const where = { hash, listId: DEFAULT_LIST_ID };
    const approximate =
      this.approximate.get(hash) ??
      (await this.database.manager.existsBy(LexiconVersionEntity, where));
    this.approximate.set(hash, approximate);
    return approximate;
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

  /** Of only the version's common, short words. */
  async commonGraph(hash: string): Promise<WordGraph> {
    const lexicon = await this.pinned(hash);
    const graph = this.commonGraphs.get(lexicon) ?? buildWordGraph(commonWordsOf(lexicon), TURKISH);
    this.commonGraphs.set(lexicon, graph);
    return graph;
  }
}
