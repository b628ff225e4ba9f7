import { LexiconsModule } from '../lexicons/index.js';
import { ON_ERASURE, ON_MERGE, OPPONENTS, PeopleModule, RESULTS_HELD } from '../people/index.js';
import { Feature } from '../platform/index.js';
import { UNFINISHED_WORK } from '../public-log/index.js';
import { ENFORCE_DEADLINE_HANDLER, EnforceDeadlineHandler } from './clocks/enforce-deadline.js';
import { HeartbeatEntity, OutageEntity } from './clocks/heartbeat.entity.js';
import { Heartbeat } from './clocks/heartbeat.js';
import { RunClockHandler } from './clocks/run-clock.js';
import { ExportRecordHandler } from './export-record.js';
import { GAME_JOBS, areGamesUnsettled } from './game-jobs.js';
import { areInLiveOnlineGame, haveMet } from './game-lookups.js';
import { GameWriter } from './game-writer.js';
import { GameEntity, GameSeatEntity } from './game.entity.js';
import { GamesController } from './games.controller.js';
import { GAMES_PROJECTION } from './games.projection.js';
import { GetAuthorityHandler } from './get-authority.js';
import { GetGameHandler } from './get-game.js';
import { GetReplayHandler } from './get-replay.js';
import { CHECK_COPIES_HANDLER, CheckCopiesHandler } from './identity/check-copies.js';
import { Copies } from './identity/copies.js';
import { HoldingEntity, UncheckedGamesEntity } from './identity/identity.entity.js';
import { ImportStepEntity } from './identity/import-step.entity.js';
import { CHECK_CHANGED_RESULTS, checkGamesOfPlayers } from './identity/unchecked-games.js';
import { ListGameEventsHandler } from './list-game-events.js';
import { ListGamesHandler } from './list-games.js';
import { LiveViewers } from './live-viewers.js';
import { LOGGED_GAMES } from './logged-games.js';
import { GameIdentity } from './migrations/game-identity.js';
import { ImportSteps } from './migrations/import-steps.js';
import { OnlineResults } from './migrations/online-results.js';
import { SharedGames } from './migrations/shared-games.js';
import { SharedParties } from './migrations/shared-parties.js';
import { ViewStubs } from './migrations/view-stubs.js';
import { NewGames } from './new-games.js';
import { NoteEntity } from './notes/note.entity.js';
import { eraseNotesBy } from './notes/notes.js';
import { Officials } from './officials.js';
import { CallOffGameHandler } from './play/call-off-game.js';
import { CreateOnlineGameHandler } from './play/create-online-game.js';
import { MakeMoveHandler } from './play/make-move.js';
import { OpenGameHandler } from './play/open-game.js';
import { PLAY_BOT_TURN_HANDLER, PlayBotTurnHandler } from './play/play-bot-turn.js';
import { PlayController } from './play/play.controller.js';
import { SETTLE_GAME_HANDLER, SettleGameHandler } from './play/settle-game.js';
import { SOLVE_BOT_TURN_HANDLER, SolveBotTurnHandler } from './play/solve-bot-turn.js';
import { TakeSeatHandler } from './play/take-seat.js';
import { ClubResultsController } from './results/club-results.controller.js';
import { resultsHeldBy } from './results/outcomes.js';
import { Reassigner } from './results/reassigner.js';
import { RecordClubResultHandler } from './results/record-club-result.js';
import { ResultEntity } from './results/result.entity.js';
import { RESULTS_PROJECTION } from './results/results.projection.js';
import { AuditGameHandler } from './score-sheets/audit-game.js';
import { ChangeSheetHandler } from './score-sheets/change-sheet.js';
import { ExportGameFileHandler } from './score-sheets/export-game-file.js';
import { SheetsController } from './score-sheets/sheets.controller.js';
import { StartSheetHandler } from './score-sheets/start-sheet.js';
import { UploadGameFileHandler } from './score-sheets/upload-game-file.js';
import { SharedGame, SharedParty, SharedResult, SharedSeat } from './shared.view.js';

@Feature({
  imports: [LexiconsModule, PeopleModule],
  controllers: [ClubResultsController, GamesController, PlayController, SheetsController],
  providers: [
    AuditGameHandler,
    CallOffGameHandler,
    ChangeSheetHandler,
    CheckCopiesHandler,
    Copies,
    CreateOnlineGameHandler,
    EnforceDeadlineHandler,
    ExportGameFileHandler,
    ExportRecordHandler,
    GameWriter,
    GetAuthorityHandler,
    GetGameHandler,
    GetReplayHandler,
    Heartbeat,
    ListGameEventsHandler,
    ListGamesHandler,
    LiveViewers,
    MakeMoveHandler,
    NewGames,
    Officials,
    OpenGameHandler,
    PlayBotTurnHandler,
    Reassigner,
    RecordClubResultHandler,
    RunClockHandler,
    SettleGameHandler,
    SolveBotTurnHandler,
    StartSheetHandler,
    TakeSeatHandler,
    UploadGameFileHandler,
  ],
  exports: [Copies, GameWriter, Heartbeat, NewGames, Officials, Reassigner],
  tables: [
    GameEntity,
    GameSeatEntity,
    ResultEntity,
    NoteEntity,
    HeartbeatEntity,
    OutageEntity,
    ImportStepEntity,
    HoldingEntity,
    UncheckedGamesEntity,
  ],
  views: [SharedGame, SharedParty, SharedSeat, SharedResult],
  migrations: [SharedGames, ImportSteps, GameIdentity, OnlineResults, SharedParties, ViewStubs],
  projections: [GAMES_PROJECTION, RESULTS_PROJECTION],
  reactions: [GAME_JOBS, CHECK_CHANGED_RESULTS, LOGGED_GAMES],
  jobs: [
    SETTLE_GAME_HANDLER,
    ENFORCE_DEADLINE_HANDLER,
    PLAY_BOT_TURN_HANDLER,
    SOLVE_BOT_TURN_HANDLER,
    CHECK_COPIES_HANDLER,
  ],
  adapters: [
    OPPONENTS.adapter({ areInLiveOnlineGame, haveMet }),
    RESULTS_HELD.adapter(resultsHeldBy),
    ON_MERGE.adapter(checkGamesOfPlayers),
    ON_ERASURE.adapter(eraseNotesBy),
    LOGGED_GAMES.backFill,
    UNFINISHED_WORK.adapter(areGamesUnsettled),
  ],
  sequences: ['recording_numbers'],
  healthChecks: [Heartbeat],
  pathsWithPublicIds: ['games'],
})
export class GamesModule {}
