import {
  logEntriesQuerySchema,
  logEntrySchema,
  logStateSchema,
  pageOf,
  tileQuerySchema,
  type LogEntriesQuery,
  type LogEntry,
  type LogState,
  type Page,
  type TileQuery,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { parseTilePath } from '@istaka/record';
import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { Route, compress, refuse, takesGzip, type Refusable } from '../platform/index.js';
import { FindEntries } from './find-entries.js';
import { GetCheckpoint } from './get-checkpoint.js';
import { GetLogState } from './get-log-state.js';
import { GetTile } from './get-tile.js';

const TILE_TYPE = 'application/octet-stream';
// After a restore the same path is a tile of the new log, unless the address names the origin.
const KEPT_FOR_EVER = 'public, max-age=31536000, immutable';
const KEPT_AN_HOUR = 'public, max-age=3600';

@Controller('log')
export class PublicLogController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Route("The public log's name, size and key, and whether it is up to date", {
    access: 'anyone',
    answer: logStateSchema,
  })
  state(): Promise<Refusable<LogState>> {
    return this.queries.execute(new GetLogState());
  }

  @Get('checkpoint')
  @Route("The public log's signed checkpoint (c2sp.org/tlog-checkpoint)", {
    access: 'anyone',
    answer: 'text/plain',
  })
  checkpoint(@Res({ passthrough: true }) reply: FastifyReply): Promise<Refusable<string>> {
    reply.header('cache-control', 'no-store');
    return this.queries.execute(new GetCheckpoint());
  }

  @Get('tile/*')
  @Route('A tile of hashes or a bundle of entries (c2sp.org/tlog-tiles)', {
    access: 'anyone',
    answer: TILE_TYPE,
  })
  async tile(
    @Param() { '*': path }: Record<'*', string>,
    @Query({ schema: tileQuerySchema }) { origin }: TileQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Refusable<Uint8Array>> {
    const tile = parseTilePath(`tile/${path}`);
    if (!tile) return refuse('not-found');
    const bytes = await this.queries.execute(new GetTile(tile, origin));
    if (isRefusal(bytes)) return bytes;
    reply.type(TILE_TYPE).headers({
      'cache-control': origin ? KEPT_FOR_EVER : KEPT_AN_HOUR,
      vary: 'accept-encoding',
    });
    if (tile.level !== 'entries' || !takesGzip(reply.request)) return bytes;
    reply.header('content-encoding', 'gzip');
    return compress(bytes);
  }

  @Get('entries')
  @Route('Where the leaves of a game, a tournament or a list stand in the log, newest first', {
    access: 'anyone',
    answer: pageOf(logEntrySchema),
  })
  entries(
    @Query({ schema: logEntriesQuerySchema }) query: LogEntriesQuery,
  ): Promise<Refusable<Page<LogEntry>>> {
    return this.queries.execute(new FindEntries(query));
  }
}
