import { Feature } from '../platform/index.js';
import { FindEntriesHandler } from './find-entries.js';
import { GetCheckpointHandler } from './get-checkpoint.js';
import { GetLogStateHandler } from './get-log-state.js';
import { GetTileHandler } from './get-tile.js';
import { LogCheck } from './log-check.js';
import {
  BacklogEntity,
  LogEntryEntity,
  LogHeadEntity,
  LogSubtreeEntity,
  PendingEntryEntity,
} from './log.entity.js';
import { PackedEntries } from './migrations/packed-entries.js';
import { PublicLogTables } from './migrations/public-log-tables.js';
import { PublicLogController } from './public-log.controller.js';
import { PublicLog } from './public-log.js';

@Feature({
  controllers: [PublicLogController],
  providers: [
    FindEntriesHandler,
    GetCheckpointHandler,
    GetLogStateHandler,
    GetTileHandler,
    LogCheck,
    PublicLog,
  ],
  exports: [PublicLog],
  // The head first: a restore locks them in this order, and the sequencer begins with the head.
  tables: [LogHeadEntity, LogEntryEntity, LogSubtreeEntity, PendingEntryEntity, BacklogEntity],
  migrations: [PublicLogTables, PackedEntries],
  healthChecks: [LogCheck],
})
export class PublicLogModule {}
