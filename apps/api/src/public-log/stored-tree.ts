import {
  TILE_WIDTH,
  edgeOf,
  hashesAtLevel,
  hashesIn,
  leafHash,
  rootOf,
  rootOfEdge,
  type Tile,
} from '@istaka/record';
import { Between, IsNull, Not, type EntityManager } from 'typeorm';
import { connectionOf, insertsInto, nodeCryptography, write } from '../platform/index.js';
import { HASHES } from './entries.sql.js';
import { RUN_LENGTH, bodiesIn, storedBodies } from './entry-runs.js';
import { LogEntryEntity, LogSubtreeEntity } from './log.entity.js';
import type { NewEntry } from './pending.js';

const ENTRIES = insertsInto(LogEntryEntity);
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
    const [first, last] = this.spanOf(tile);
    const rows = await this.manager.find(LogEntryEntity, {
      select: { position: true, body: true, packed: true },
      where: [
        { position: Between(first, last), body: Not(IsNull()) },
        { position: Between(first - RUN_LENGTH + 1, last), packed: Not(IsNull()) },
      ],
      order: { position: 'ASC' },
    });
    const bodies: string[] = [];
    for (const row of rows) {
      const held = await bodiesIn(row);
      bodies.push(...held.slice(Math.max(0, first - row.position), last + 1 - row.position));
    }
    return bodies;
  }

  /** The first entry gets this index. */
  async insert(index: number, entries: readonly NewEntry[]): Promise<void> {
    const stored = await storedBodies(entries.map(({ body }) => body));
    const rows = entries.map(({ subject, body }, at) =>
      ENTRIES.row({
        position: this.firstPosition + index + at,
        subject,
        hash: Buffer.from(leafHash(nodeCryptography, Buffer.from(body)), 'hex'),
        body: stored[at]?.body ?? null,
        packed: stored[at]?.packed ?? null,
      }),
    );
    await write(this.manager, ...rows);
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
