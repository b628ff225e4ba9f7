import { Feature } from '../platform/index.js';
import { TournamentsModule } from '../tournaments/index.js';
import { GetPrizePlanHandler } from './get-prize-plan.js';
import { GetPrizesHandler } from './get-prizes.js';
import { PrizePlans } from './migrations/prize-plans.js';
import { PrizePlanEntity } from './prize-plan.entity.js';
import { PrizesController } from './prizes.controller.js';
import { SetPrizePlanHandler } from './set-prize-plan.js';

@Feature({
  imports: [TournamentsModule],
  controllers: [PrizesController],
  providers: [GetPrizePlanHandler, GetPrizesHandler, SetPrizePlanHandler],
  tables: [PrizePlanEntity],
  migrations: [PrizePlans],
})
export class PrizesModule {}
