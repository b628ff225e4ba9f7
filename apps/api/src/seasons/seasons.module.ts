import { Feature } from '../platform/index.js';
import { TournamentsModule } from '../tournaments/index.js';
import { DeleteSeasonHandler } from './delete-season.js';
import { GetSeasonHandler } from './get-season.js';
import { ListSeasonsHandler } from './list-seasons.js';
import { Seasons } from './migrations/seasons.js';
import { SaveSeasonHandler } from './save-season.js';
import { SeasonEntity } from './season.entity.js';
import { SeasonsController } from './seasons.controller.js';

@Feature({
  imports: [TournamentsModule],
  controllers: [SeasonsController],
  providers: [DeleteSeasonHandler, GetSeasonHandler, ListSeasonsHandler, SaveSeasonHandler],
  tables: [SeasonEntity],
  migrations: [Seasons],
  pathsWithPublicIds: ['seasons'],
})
export class SeasonsModule {}
