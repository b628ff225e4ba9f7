import type { TreeHead } from './checkpoint.js';
import { leafHash, rootOf, rootOfEdge, type Hashing } from './merkle.js';
import { TILE_WIDTH, edgeOf, entriesIn, hashesIn, tileIn, tilePath, type Tile } from './tiles.js';

/** By its path below the log's address. Null if it is not there. */
export type TileSource = (path: string) => Promise<Uint8Array | null>;

/** What the log served is not what its checkpoint covers. */
export class FalseTile extends Error {
  constructor(
    readonly path: string,
    readonly fault: 'missing' | 'changed',
    /** The index of the entry at fault, where that is known. */
    readonly entry: number | null = null,
  ) {
    const what = entry === null ? path : `Entry ${String(entry)}, in ${path},`;
    super(`${what} is ${fault === 'missing' ? 'not served' : 'not what the checkpoint covers'}`);
  }
}

/** Reads a log through its tiles, and gives out only what leads up to the root of `head`. */
export class TiledTree {
  private readonly full = new Map<string, Promise<string[]>>();
  private edge?: Promise<Map<number, string[]>>;

  constructor(
    private readonly hashing: Hashing,
    readonly head: TreeHead,
    private readonly source: TileSource,
  ) {}

  /** The root that the log had at a size up to its own. */
  async rootAt(size: number): Promise<string> {
    if (size > this.head.size) throw new RangeError('The log has not reached that size');
    const edge = edgeOf(size).map(async ({ level, index, width }) =>
      (await this.hashes(level, index)).slice(0, width),
    );
    return rootOfEdge(this.hashing, await Promise.all(edge));
  }

  /** The root that `size` entries from `first` on have by themselves. It reads all their hashes. */
  async rootOfRun(first: number, size: number): Promise<string> {
    const [from, to] = [Math.floor(first / TILE_WIDTH), Math.ceil((first + size) / TILE_WIDTH)];
    const tiles = Array.from({ length: to - from }, (_, at) => this.hashes(0, from + at));
    const hashes = (await Promise.all(tiles)).flat().slice(first % TILE_WIDTH);
    return rootOf(this.hashing, hashes.slice(0, size));
  }

  /** The entries from `index * TILE_WIDTH` on, with their leaf hashes. */
  async bundle(index: number): Promise<{ entries: Uint8Array[]; hashes: string[] }> {
    const tile = { ...tileIn(this.head.size, 0, index), level: 'entries' as const };
    const [hashes, entries] = await Promise.all([
      this.hashes(0, index),
      this.read(tile, entriesIn),
    ]);
    const bad = entries.findIndex((entry, at) => leafHash(this.hashing, entry) !== hashes[at]);
    if (bad >= 0) throw new FalseTile(tilePath(tile), 'changed', index * TILE_WIDTH + bad);
    return { entries, hashes };
  }

  private async hashes(level: number, index: number): Promise<string[]> {
    const tile = tileIn(this.head.size, level, index);
    if (tile.width === 0) throw new RangeError('The log has not reached that tile');
    if (tile.width < TILE_WIDTH) return (await (this.edge ??= this.readEdge())).get(level) ?? [];
    const hashes = this.full.get(tilePath(tile)) ?? this.readFull(tile);
    this.full.set(tilePath(tile), hashes);
    return hashes;
  }

  private async readEdge(): Promise<Map<number, string[]>> {
    const tiles = edgeOf(this.head.size);
    const edge = await Promise.all(tiles.map((tile) => this.read(tile, hashesIn)));
    if (rootOfEdge(this.hashing, edge) !== this.head.root)
      throw new FalseTile(tiles.map(tilePath).join(' or '), 'changed');
    return new Map(tiles.map(({ level }, at) => [level, edge[at] ?? []]));
  }

  private async readFull(tile: Tile<number>): Promise<string[]> {
    const [above, hashes] = await Promise.all([
      this.hashes(tile.level + 1, Math.floor(tile.index / TILE_WIDTH)),
      this.read(tile, hashesIn),
    ]);
    if (rootOf(this.hashing, hashes) !== above[tile.index % TILE_WIDTH])
      throw new FalseTile(tilePath(tile), 'changed');
    return hashes;
  }

  private async read<Item>(
    tile: Tile,
    itemsIn: (bytes: Uint8Array, width: number) => Item[] | null,
  ): Promise<Item[]> {
    const bytes = await this.source(tilePath(tile));
    const items = bytes && itemsIn(bytes, tile.width);
    if (!items) throw new FalseTile(tilePath(tile), bytes ? 'changed' : 'missing');
    return items;
  }
}
