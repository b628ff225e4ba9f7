import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../people/players/players.module.js';
import { ResultsModule } from './results.module.js';
import { AddDisputeNoteHandler } from './disputes/add-dispute-note.js';
import { DisputeViews } from './disputes/dispute-views.js';
import { DisputesController } from './disputes/disputes.controller.js';
import { EraseDisputeTextsHandler } from './disputes/erase-dispute-texts.js';
import { FileDisputeHandler } from './disputes/file-dispute.js';
import { ForecastRulingHandler } from './disputes/forecast-ruling.js';
import { GetDisputeHandler } from './disputes/get-dispute.js';
import { GetPhotoHandler } from './disputes/get-photo.js';
import { ListDisputesHandler } from './disputes/list-disputes.js';
import { RuleOnDisputeHandler } from './disputes/rule-on-dispute.js';
import { RulingsController } from './disputes/rulings.controller.js';

@Module({
  imports: [GamesModule, PlayersModule, ResultsModule],
  controllers: [DisputesController, RulingsController],
  providers: [
    AddDisputeNoteHandler,
    DisputeViews,
    EraseDisputeTextsHandler,
    FileDisputeHandler,
    ForecastRulingHandler,
    GetDisputeHandler,
    GetPhotoHandler,
    ListDisputesHandler,
    RuleOnDisputeHandler,
  ],
})
export class DisputesModule {}
