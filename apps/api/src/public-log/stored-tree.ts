import {
  TILE_WIDTH,
  edgeOf,
  hashesAtLevel,
  hashesIn,
  rootOf,
  rootOfEdge,
  type Tile,
} from '@istaka/record';
import { Between, type EntityManager } from 'typeorm';
import { connectionOf, insertsInto, nodeCryptography, write } from '../platform/index.js';
import { HASHES, INSERT_ENTRIES, MOVE_PENDING } from './entries.sql.js';
import { LogEntryEntity, LogSubtreeEntity } from './log.entity.js';
import type { NewEntry } from './pending.js';

const SUBTREES = insertsInto(LogSubtreeEntity);

/** The Merkle tree in its tables. */
export class StoredTree {
  constructor(
    private readonly manager: EntityManager,
    private readonly firstPosition: number,
  ) {}

  async hashes(tile: Tile<number>): Promise<Buffer> {
    const [row] = await HASHES.run(connectionOf(this.manager), tile.level, ...this.spanOf(tile));
    return row?.hashes ?? Buffer.alloc(0);
  }

  async entries(tile: Tile<'entries'>): Promise<string[]> {
    const rows = await this.manager.find(LogEntryEntity, {
      select: { position: true, body: true },
      where: { position: Between(...this.spanOf(tile)) },
      order: { position: 'ASC' },
    });
    return rows.map(({ body }) => body);
  }

  /** The first entry gets this index, and the pending ones follow the last. */
  async insert(
    index: number,
    entries: readonly NewEntry[],
    pendingIds: readonly string[] = [],
  ): Promise<void> {
    const [connection, position] = [connectionOf(this.manager), this.firstPosition + index];
    if (entries.length > 0) await INSERT_ENTRIES.run(connection, position, entries);
    if (pendingIds.length > 0)
      await MOVE_PENDING.run(connection, position + entries.length, pendingIds);
  }

  /** Hashes the tiles that have become full between two sizes, and gives the root of the later. */
  async grow(from: number, to: number): Promise<string> {
    for (let level = 1; hashesAtLevel(to, level) > 0; level++) {
      for (let index = hashesAtLevel(from, level); index < hashesAtLevel(to, level); index++) {
        const below = await this.hexHashes({ level: level - 1, index, width: TILE_WIDTH });
        const hash = Buffer.from(rootOf(nodeCryptography, below), 'hex');
        await write(this.manager, SUBTREES.row({ level, index, hash }));
      }
    }
    const edge: string[][] = [];
    for (const tile of edgeOf(to)) edge.push(await this.hexHashes(tile));
    return rootOfEdge(nodeCryptography, edge);
  }

  private spanOf({ level, index, width }: Tile): [first: number, last: number] {
    const isLowest = level === 0 || level === 'entries';
    const first = (isLowest ? this.firstPosition : 0) + index * TILE_WIDTH;
    return [first, first + width - 1];
  }

  private async hexHashes(tile: Tile<number>): Promise<string[]> {
    const hashes = hashesIn(await this.hashes(tile), tile.width);
    // Signing a root over what is left would start a second history.
    if (!hashes) throw new Error('Rows of the public log have been deleted');
    return hashes;
  }
}
