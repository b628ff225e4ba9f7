import { CorrectionsModule } from '../corrections/index.js';
import { GamesModule } from '../games/index.js';
import { LexiconsModule } from '../lexicons/index.js';
import { PeopleModule } from '../people/index.js';
import { Feature } from '../platform/index.js';
import { RatingsModule } from '../ratings/index.js';
import { FairPlayController } from './fair-play/fair-play.controller.js';
import { GameFiguresEntity } from './fair-play/game-figures.entity.js';
import { GetFairPlayHandler } from './fair-play/get-fair-play.js';
import { AskFairPlayHandler } from './fair-play/ask-fair-play.js';
import { Inquiries } from './fair-play/inquiries.js';
import { MeasuredGames } from './fair-play/measured-games.js';
import { AnalysisTables } from './migrations/analysis-tables.js';
import { Analyses } from './queue/analyses.js';
import { AnalysisEntity } from './queue/analysis.entity.js';
import { Engine } from './queue/engine.js';
import { RUN_ANALYSIS_HANDLER, RunAnalysisHandler } from './queue/run-analysis.js';
import { AskBestPlayHandler } from './reviews/ask-best-play.js';
import { AskReviewHandler } from './reviews/ask-review.js';
import { GetBestPlayHandler } from './reviews/get-best-play.js';
import { GetReviewHandler, GetTurnAnalysisHandler } from './reviews/get-review.js';
import { ReviewsController } from './reviews/reviews.controller.js';
import { AnalysisSettings } from './settings.js';

@Feature({
  imports: [CorrectionsModule, GamesModule, LexiconsModule, PeopleModule, RatingsModule],
  controllers: [FairPlayController, ReviewsController],
  providers: [
    Analyses,
    AskBestPlayHandler,
    AskFairPlayHandler,
    AskReviewHandler,
    Engine,
    GetBestPlayHandler,
    GetFairPlayHandler,
    GetReviewHandler,
    GetTurnAnalysisHandler,
    Inquiries,
    MeasuredGames,
    RunAnalysisHandler,
  ],
  tables: [AnalysisEntity, GameFiguresEntity],
  migrations: [AnalysisTables],
  settings: [AnalysisSettings],
  jobs: [RUN_ANALYSIS_HANDLER],
})
export class AnalysisModule {}
