// What any feature needs. It knows none of them by name.

// Becoming a feature
export { Feature, Features } from './feature.js';
export { Port, type Adapter } from './port.js';
export { PlatformSettings, SettingError } from './settings.js';

// Tables
export { asNumber, defaultsToNow, escapeLike } from './database/columns.js';
export { connectionOf, rowsOf, type Subquery, write } from './database/connection.js';
export { Database } from './database/database.js';
export { isDiskFull, isUniqueViolation } from './database/failures.js';
export { InstallationValue, takeLock } from './database/installation.js';
export type { RequestKey } from './database/once.js';
export { givenOnly, readCursor, readOffset, toPage } from './database/paging.js';
export {
  deletesBy,
  deletesFrom,
  insertsInto,
  tableNameOf,
  updatesOf,
  upsertsInto,
} from './database/row-writers.js';
export { lockTable, useOneSnapshot } from './database/snapshots.js';

// The event log
export { AppendNotices, StreamsAppended } from './events/append-notices.js';
export type { ComputedProjection } from './events/computed-projection.js';
export { Projections } from './events/projections.js';
export { SharedStream } from './events/shared-stream.view.js';
export { hasStreams } from './events/streams.js';
export { Keyring, signingPairs, type SigningPair } from './keys/keyring.js';
export { idFrom, nodeCryptography, randomHex } from './keys/node-cryptography.js';

// Routes
export { SERVICE, scopeOf, type Caller } from './http/caller.js';
export { download } from './http/download.js';
export { AUTHENTICATOR, SESSION_COOKIE, tokenOf, type Login } from './http/gate.js';
export { compress, takesGzip } from './http/gzip.js';
export { Id, Key, Me, Ordinal, Upload } from './http/parameters.js';
export { isStale, previewVersionOf, withFreshPreview } from './previews.js';
export { Route } from './http/route.js';
export { gatheringMs } from './gathering.js';
export { Lane } from './lane.js';
export { SharedReads } from './shared-reads.js';
export {
  Refused,
  refuse,
  throwIfRefused,
  unreadableFile,
  unreadableRows,
  type Refusable,
  type Refusal,
} from './refusal.js';

// Work outside a request
export { Calendar, DAY_MS } from './calendar.js';
export { Throttle } from './database/throttle.js';
export {
  BACKGROUND_QUEUE,
  BULK_QUEUE,
  JobDefinition,
  SWEEP_LIMIT,
  type JobHandler,
  type QueueDefinition,
} from './jobs/jobs.js';
export { Log } from './log.js';
export type { HealthCheck } from './monitoring/health-check.js';
export { Shutdown } from './shutdown.js';
export { inThread, inThreadIfLarge } from './threads.js';
export { Ticker } from './ticker.js';

// For operations and the start
export { connect, transactionOn } from './database/connection.js';
export { executedMigrations, knownMigrations, migrate, migrateBack } from './database/migrate.js';
export { checkSessions } from './database/poolers.js';
export { prepareAsOwner } from './database/prepare-database.js';
export type { ServiceRole } from './database/service-role.js';
export { compareLogs } from './events/compare-logs.js';
export { rebuildProgress } from './events/rebuild-plan.js';
export { Rebuilder } from './events/rebuilder.js';
export { previewOpenApi } from './http/openapi.js';
export { createServer } from './http/server.js';
export { JobRunner } from './jobs/job-runner.js';
export { outboxState } from './jobs/outbox-state.js';
export { queueStates } from './jobs/queue-states.js';
export { Queues } from './jobs/queues.js';
export { Monitor } from './monitoring/monitor.js';
export { PlatformModule } from './platform.module.js';
