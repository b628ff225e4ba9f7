import { EventStore } from '@istaka/event-store';
import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AccountsModule } from '../people/people.module.js';
import { BackupsModule } from '../operations/backups/backups.module.js';
import { ClocksModule } from '../games/clocks/clocks.module.js';
import { Heartbeat } from '../games/clocks/heartbeat.js';
import { AppendNotices } from '../platform/events/append-notices.js';
import { Database } from '../platform/database/database.js';
import { eventStoreProvider } from '../platform/events/event-store.provider.js';
import { DemoModule } from './demo/demo.module.js';
import { DisputesModule } from '../corrections/corrections.module.js';
import { GamesModule } from '../games/games.module.js';
import { HealthController } from '../platform/monitoring/health.controller.js';
import { ImportsModule } from '../imports/imports.module.js';
import { InboxModule } from '../inbox/inbox.module.js';
import { InvitationsModule } from '../invitations/invitations.module.js';
import { JobsModule } from '../platform/jobs/jobs.module.js';
import { Keyring } from '../platform/keys/keyring.js';
import { KeysModule } from '../platform/keys/keys.module.js';
import { LexiconsModule } from '../lexicons/lexicons.module.js';
import { Log } from '../platform/log.js';
import { MonitoringModule } from '../platform/monitoring/monitoring.module.js';
import { OfficialsLogModule } from '../people/officials-log/officials-log.module.js';
import { PlayersModule } from '../people/players/players.module.js';
import { RankingsModule } from '../ratings/rankings/rankings.module.js';
import { RatingsModule } from '../ratings/ratings.module.js';
import { RebuildHandler } from '../operations/system/rebuild.js';
import { ResultsModule } from '../corrections/results.module.js';
import { Settings } from './settings.js';
import { SheetsModule } from '../games/score-sheets/sheets.module.js';
import { Shutdown } from '../platform/shutdown.js';
import { SystemModule } from '../operations/operations.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';

@Module({})
class FoundationModule {}

@Module({
  imports: [
    AccountsModule,
    BackupsModule,
    ClocksModule,
    DemoModule,
    DisputesModule,
    GamesModule,
    ImportsModule,
    InboxModule,
    InvitationsModule,
    JobsModule,
    KeysModule,
    LexiconsModule,
    MonitoringModule,
    OfficialsLogModule,
    PlayersModule,
    RankingsModule,
    RatingsModule,
    ResultsModule,
    SheetsModule,
    SystemModule,
    TournamentsModule,
  ],
  controllers: [HealthController],
  providers: [RebuildHandler],
})
class ServiceModule {}

/** The whole service. The api and the worker are the same modules, started differently. */
export function serviceModule(settings: Settings, log: Log): DynamicModule {
  const foundation: DynamicModule = {
    module: FoundationModule,
    global: true,
    providers: [
      { provide: Settings, useValue: settings },
      { provide: Log, useValue: log },
      { provide: Database, useFactory: () => Database.open(settings, log) },
      AppendNotices,
      eventStoreProvider,
      Heartbeat,
      Keyring,
      Shutdown,
    ],
    exports: [Settings, Log, Database, AppendNotices, EventStore, Heartbeat, Keyring, Shutdown],
  };
  return { module: ServiceModule, imports: [CqrsModule.forRoot(), foundation] };
}
