import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { ResultsModule } from '../results/results.module.js';
import { AddDisputeNoteHandler } from './add-dispute-note.js';
import { DisputeViews } from './dispute-views.js';
import { DisputesController } from './disputes.controller.js';
import { EraseDisputeTextsHandler } from './erase-dispute-texts.js';
import { FileDisputeHandler } from './file-dispute.js';
import { ForecastRulingHandler } from './forecast-ruling.js';
import { GetDisputeHandler } from './get-dispute.js';
import { GetPhotoHandler } from './get-photo.js';
import { ListDisputesHandler } from './list-disputes.js';
import { RuleOnDisputeHandler } from './rule-on-dispute.js';
import { RulingsController } from './rulings.controller.js';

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
