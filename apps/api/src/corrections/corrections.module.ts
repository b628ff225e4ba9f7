import { GamesModule } from '../games/index.js';
import { WORD_RULINGS } from '../lexicons/index.js';
import { PeopleModule } from '../people/index.js';
import { Feature } from '../platform/index.js';
import { RatingsModule } from '../ratings/index.js';
import { OPEN_DISPUTES, OPEN_DISPUTES_DIGEST, TournamentsModule } from '../tournaments/index.js';
import { AmendResultHandler } from './amend-result.js';
import { Consequences } from './consequences.js';
import { AccusationEntity, AccusationNoteEntity } from './disputes/accusation.entity.js';
import { AddDisputeNoteHandler } from './disputes/add-dispute-note.js';
import { openDisputesDigest, openDisputesOn, wordRulingsOn } from './disputes/dispute-lookups.js';
import { DisputeViews } from './disputes/dispute-views.js';
import { DisputeEntity, KnownDispute } from './disputes/dispute.entity.js';
import { DisputesController } from './disputes/disputes.controller.js';
import { AMEND_LEXICON_BY_RULINGS, DISPUTES_PROJECTION } from './disputes/disputes.projection.js';
import { EraseDisputeTextsHandler } from './disputes/erase-dispute-texts.js';
import { FileDisputeHandler } from './disputes/file-dispute.js';
import { ForecastRulingHandler } from './disputes/forecast-ruling.js';
import { GetDisputeHandler } from './disputes/get-dispute.js';
import { GetPhotoHandler } from './disputes/get-photo.js';
import { ListDisputesHandler } from './disputes/list-disputes.js';
import { RuleOnDisputeHandler } from './disputes/rule-on-dispute.js';
import { RulingTrials } from './disputes/ruling-trials.js';
import { RulingsController } from './disputes/rulings.controller.js';
import { Accusations } from './migrations/accusations.js';
import { ReassignGameHandler } from './reassign-game.js';
import { ResultsController } from './results.controller.js';
import { SetGameApartHandler } from './set-game-apart.js';
import { StandingsForecast } from './standings-forecast.js';

@Feature({
  imports: [GamesModule, PeopleModule, RatingsModule, TournamentsModule],
  controllers: [DisputesController, ResultsController, RulingsController],
  providers: [
    AddDisputeNoteHandler,
    AmendResultHandler,
    Consequences,
    DisputeViews,
    EraseDisputeTextsHandler,
    FileDisputeHandler,
    ForecastRulingHandler,
    GetDisputeHandler,
    GetPhotoHandler,
    ListDisputesHandler,
    ReassignGameHandler,
    RuleOnDisputeHandler,
    RulingTrials,
    SetGameApartHandler,
    StandingsForecast,
  ],
  exports: [RulingTrials],
  tables: [DisputeEntity, AccusationEntity, AccusationNoteEntity],
  views: [KnownDispute],
  migrations: [Accusations],
  projections: [DISPUTES_PROJECTION],
  reactions: [AMEND_LEXICON_BY_RULINGS],
  adapters: [
    OPEN_DISPUTES.adapter(openDisputesOn),
    OPEN_DISPUTES_DIGEST.adapter(openDisputesDigest),
    WORD_RULINGS.adapter(wordRulingsOn),
  ],
  pathsWithPublicIds: ['disputes'],
})
export class CorrectionsModule {}
