import {
  TILE_WIDTH,
  edgeOf,
  hashesAtLevel,
  leafHash,
  rootOf,
  rootOfEdge,
  type Tile,
} from '@istaka/record';
import { Between, type EntityManager, type FindOperator } from 'typeorm';
import { insertsInto, nodeCryptography, write } from '../platform/index.js';
import { LogEntryEntity, LogSubtreeEntity } from './log.entity.js';
import type { NewEntry } from './pending.js';

const ENTRIES = insertsInto(LogEntryEntity);
const SUBTREES = insertsInto(LogSubtreeEntity);

function spanOf({ index, width }: Tile, offset = 0): FindOperator<number> {
  const first = offset + index * TILE_WIDTH;
  return Between(first, first + width - 1);
}

/** The Merkle tree in its tables. */
export class StoredTree {
  constructor(
    private readonly manager: EntityManager,
    private readonly firstPosition: number,
  ) {}

  async hashes(tile: Tile<number>): Promise<Buffer[]> {
    const { manager, firstPosition } = this;
    const rows =
      tile.level === 0
        ? await manager.find(LogEntryEntity, {
            select: { position: true, hash: true },
            where: { position: spanOf(tile, firstPosition) },
            order: { position: 'ASC' },
          })
        : await manager.find(LogSubtreeEntity, {
            where: { level: tile.level, index: spanOf(tile) },
            order: { index: 'ASC' },
          });
    return rows.map(({ hash }) => hash);
  }

  async entries(tile: Tile): Promise<string[]> {
    const rows = await this.manager.find(LogEntryEntity, {
      select: { position: true, body: true },
      where: { position: spanOf(tile, this.firstPosition) },
      order: { position: 'ASC' },
    });
    return rows.map(({ body }) => body);
  }

  /** The first of them gets this index. */
  insert(index: number, entries: readonly NewEntry[]): Promise<void> {
    const rows = entries.map(({ subject, body }, at) => {
      const hash = Buffer.from(leafHash(nodeCryptography, Buffer.from(body)), 'hex');
      return ENTRIES.row({ position: this.firstPosition + index + at, subject, body, hash });
    });
    return write(this.manager, ...rows);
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

  private async hexHashes(tile: Tile<number>): Promise<string[]> {
    const hashes = await this.hashes(tile);
    // Signing a root over what is left would start a second history.
    if (hashes.length < tile.width) throw new Error('Rows of the public log have been deleted');
    return hashes.map((hash) => hash.toString('hex'));
  }
}
