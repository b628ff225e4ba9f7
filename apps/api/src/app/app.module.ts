import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AnalysisModule } from '../analysis/index.js';
import { CorrectionsModule } from '../corrections/index.js';
import { GamesModule } from '../games/index.js';
import { ImportsModule } from '../imports/index.js';
import { InboxModule } from '../inbox/index.js';
import { InvitationsModule } from '../invitations/index.js';
import { LexiconsModule } from '../lexicons/index.js';
import { OperationsModule } from '../operations/index.js';
import { PeopleModule } from '../people/index.js';
import { Feature, Features, Log, PlatformModule } from '../platform/index.js';
import { PrizesModule } from '../prizes/index.js';
import { PublicLogModule } from '../public-log/index.js';
import { RatingListsModule } from '../rating-lists/index.js';
import { RatingsModule } from '../ratings/index.js';
import { SeasonsModule } from '../seasons/index.js';
import { SiteModule } from '../site/index.js';
import { TournamentsModule } from '../tournaments/index.js';
import { DemoModule } from './demo/demo.module.js';
import { FirstProjectionVersions } from './migrations/first-projection-versions.js';
import { InitialSchema } from './migrations/initial-schema.js';
import { PublicLogBacklog } from './migrations/public-log-backlog.js';
import type { Settings } from './settings.js';

@Feature({ migrations: [InitialSchema, FirstProjectionVersions, PublicLogBacklog] })
class SharedMigrationsModule {}

/** Lowest first, which is also the order of the tables in a backup. */
export const FEATURES = new Features([
  PlatformModule,
  PublicLogModule,
  PeopleModule,
  LexiconsModule,
  GamesModule,
  RatingsModule,
  RatingListsModule,
  TournamentsModule,
  CorrectionsModule,
  ImportsModule,
  InvitationsModule,
  PrizesModule,
  SeasonsModule,
  AnalysisModule,
  InboxModule,
  SiteModule,
  OperationsModule,
  DemoModule,
  SharedMigrationsModule,
]);

@Module({})
class AppModule {}

/** The whole service. The api and the worker are the same modules, started differently. */
export function appModule(settings: Settings, log: Log): DynamicModule {
  const given = [
    { provide: Features, useValue: FEATURES },
    { provide: Log, useValue: log },
    ...FEATURES.all('settings').map((provide) => ({ provide, useValue: settings })),
  ];
  return {
    module: AppModule,
    global: true,
    imports: [CqrsModule.forRoot(), ...FEATURES.modules],
    providers: given,
    exports: given,
  };
}
