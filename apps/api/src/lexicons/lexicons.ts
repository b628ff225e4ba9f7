import type { Queryable } from '@istaka/event-store';
import { lexiconOfSorted, type Lexicon } from '@istaka/lexicon';
import { buildWordGraph, type WordGraph } from '@istaka/movegen';
import { TURKISH } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Database, select } from '../platform/database/database.js';
import { nodeCryptography } from '../platform/keys/node-cryptography.js';
import { refuse, type Refusable } from '../platform/refusal.js';

export const DEFAULT_LIST_ID = 'default';

/** The id of the list whose latest version new games get. */
export const CURRENT_LIST_ID = `coalesce(
  (SELECT value #>> '{}' FROM installation WHERE name = 'current-word-list'), '${DEFAULT_LIST_ID}')`;

export async function readWordsText(database: Queryable, hash: string): Promise<string | null> {
  const sql = 'SELECT words FROM lexicon_versions WHERE hash = $1';
  return (await select<{ words: string }>(database, sql, [hash]))[0]?.words ?? null;
}

export async function readWords(database: Queryable, hash: string): Promise<string[] | null> {
  return (await readWordsText(database, hash))?.split('\n').filter(Boolean) ?? null;
}

/** Lexicon versions by hash. They never change, so caching them is always right. */
@Injectable()
export class Lexicons {
  private readonly graphs = new WeakMap<Lexicon, WordGraph>();
  private readonly loaded = new LRUCache<string, Lexicon>({
    max: 8,
    ignoreFetchAbort: true,
    fetchMethod: async (hash) => {
      const text = await readWordsText(this.database.pool, hash);
      if (text === null) return undefined;
      return lexiconOfSorted(text.split('\n').slice(0, -1), nodeCryptography.sha256(text));
    },
  });

  constructor(private readonly database: Database) {}

  /** The version that was asked for, or else the current one. */
  async choose(hash?: string): Promise<Refusable<string>> {
    const version = await (hash
      ? this.database.row<{ hash: string }>('SELECT hash FROM lexicon_versions WHERE hash = $1', [
          hash,
        ])
      : this.database.row<{ hash: string }>(
          `SELECT latest_hash AS hash FROM word_lists WHERE id = ${CURRENT_LIST_ID}`,
        ));
    return version?.hash ?? refuse('unknown-lexicon');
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
