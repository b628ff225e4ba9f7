import { EventStore, expireIdempotencyKeys } from '@istaka/event-store';
import { Global } from '@nestjs/common';
import { Calendar } from './calendar.js';
import { connectionOf } from './database/connection.js';
import { Database } from './database/database.js';
import { InstallationEntity } from './database/installation.entity.js';
import { AppendNotices } from './events/append-notices.js';
import {
  EventEntity,
  IdempotencyKeyEntity,
  OutboxEntity,
  StreamEntity,
} from './events/event-store.entity.js';
import { eventStoreProvider } from './events/event-store.provider.js';
import { ProjectionVersionEntity } from './events/projection-version.entity.js';
import { Projections } from './events/projections.js';
import { RebuildPartEntity } from './events/rebuild-part.entity.js';
import { Rebuilder } from './events/rebuilder.js';
import { SharedStream } from './events/shared-stream.view.js';
import { Feature, Features } from './feature.js';
import { JobRunner } from './jobs/job-runner.js';
import { OutboxRelay } from './jobs/outbox-relay.js';
import { Queues } from './jobs/queues.js';
import { Sweeper } from './jobs/sweeper.js';
import { Keyring } from './keys/keyring.js';
import { SigningKeyEntity } from './keys/signing-key.entity.js';
import { Log } from './log.js';
import { PackedEvents } from './migrations/packed-events.js';
import { ProjectionVersions } from './migrations/projection-versions.js';
import { RebuildParts } from './migrations/rebuild-parts.js';
import { HealthController } from './monitoring/health.controller.js';
import { Health } from './monitoring/health.js';
import { Metrics } from './monitoring/metrics.js';
import { Monitor } from './monitoring/monitor.js';
import { DatabaseCheck, DiskCheck, JobsCheck, QueuesCheck } from './monitoring/platform-checks.js';
import { PlatformSettings } from './settings.js';
import { Shutdown } from './shutdown.js';

const SHARED = [AppendNotices, Calendar, Keyring, Projections, Queues, Rebuilder, Shutdown];

@Global()
@Feature({
  controllers: [HealthController],
  providers: [
    ...SHARED,
    { provide: Database, inject: [PlatformSettings, Features, Log], useFactory: Database.open },
    eventStoreProvider,
    DatabaseCheck,
    DiskCheck,
    Health,
    JobRunner,
    OutboxRelay,
    JobsCheck,
    Metrics,
    Monitor,
    QueuesCheck,
    Sweeper,
  ],
  exports: [...SHARED, Database, EventStore],
  tables: [
    StreamEntity,
    EventEntity,
    OutboxEntity,
    IdempotencyKeyEntity,
    InstallationEntity,
    SigningKeyEntity,
    ProjectionVersionEntity,
    RebuildPartEntity,
  ],
  views: [SharedStream],
  migrations: [ProjectionVersions, PackedEvents, RebuildParts],
  cleanUps: [(manager) => expireIdempotencyKeys(connectionOf(manager))],
  healthChecks: [DatabaseCheck, QueuesCheck, JobsCheck, DiskCheck],
  settings: [PlatformSettings],
})
export class PlatformModule {}
