import { bundleOf, tileIn, type Tile } from '@istaka/record';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, refuse, type Refusable } from '../platform/index.js';
import { openHead } from './log-head.js';
import { StoredTree } from './stored-tree.js';

/** Any tile that the checkpoint covers, at any width that it ever had. */
export class GetTile extends Query<Refusable<Uint8Array>> {
  constructor(
    readonly tile: Tile,
    readonly origin: string | undefined,
  ) {
    super();
  }
}

@QueryHandler(GetTile)
export class GetTileHandler implements IQueryHandler<GetTile> {
  constructor(private readonly database: Database) {}

  async execute({ tile, origin }: GetTile): Promise<Refusable<Uint8Array>> {
    const { manager } = this.database;
    const head = await openHead(manager);
    if (!head) return refuse('unavailable');
    const { level, index, width } = tile;
    const widest = tileIn(head.size, level === 'entries' ? 0 : level, index).width;
    if (width > widest || (origin ?? head.origin) !== head.origin) return refuse('not-found');
    const tree = new StoredTree(manager, head.firstPosition);
    return level === 'entries'
      ? bundleOf((await tree.entries({ level, index, width })).map((body) => Buffer.from(body)))
      : tree.hashes({ level, index, width });
  }
}
