import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LexiconsModule } from '../lexicons/lexicons.module.js';
import { PlayersModule } from '../players/players.module.js';
import { ChangeSettingsHandler } from './change-settings.js';
import { ChangeTournamentHandler } from './change-tournament.js';
import { CreateTournamentHandler } from './create-tournament.js';
import { DeskController } from './desk.controller.js';
import { EarlierEvents } from './earlier-events.js';
import { Enrolment } from './enrolment.js';
import { EnterEntrantsHandler } from './enter-entrants.js';
import { EnterSlipHandler } from './enter-slip.js';
import { EntrantsController } from './entrants.controller.js';
import { ExportTournamentHandler } from './export-tournament.js';
import { FinishTournamentHandler } from './finish-tournament.js';
import { FollowTournamentHandler } from './follow-tournament.js';
import { GetDraftHandler } from './get-draft.js';
import { GetHistoryHandler } from './get-history.js';
import { GetRoundHandler } from './get-round.js';
import { GetStandingsHandler } from './get-standings.js';
import { GetTournamentHandler } from './get-tournament.js';
import { HallController } from './hall.controller.js';
import { ImportTournamentHandler } from './import-tournament.js';
import { LeaveTournamentHandler } from './leave-tournament.js';
import { ListLookUpsHandler } from './list-look-ups.js';
import { ListPlayersTournamentsHandler } from './list-players-tournaments.js';
import { ListTournamentsHandler } from './list-tournaments.js';
import { LookUpWordsHandler } from './look-up-words.js';
import { NameStaffHandler } from './name-staff.js';
import { PairRoundHandler } from './pair-round.js';
import { PairingController } from './pairing.controller.js';
import { People } from './people.js';
import { RegisterSelfHandler } from './register-self.js';
import { RoundsController } from './rounds.controller.js';
import { StoredTournaments } from './stored-tournaments.js';
import { TournamentFilesController } from './tournament-files.controller.js';
import { TournamentGames } from './tournament-games.js';
import { TournamentWriter } from './tournament-writer.js';
import { TournamentsController } from './tournaments.controller.js';

@Module({
  imports: [GamesModule, LexiconsModule, PlayersModule],
  controllers: [
    DeskController,
    EntrantsController,
    HallController,
    PairingController,
    RoundsController,
    TournamentFilesController,
    TournamentsController,
  ],
  providers: [
    ChangeSettingsHandler,
    ChangeTournamentHandler,
    CreateTournamentHandler,
    EarlierEvents,
    Enrolment,
    EnterEntrantsHandler,
    EnterSlipHandler,
    ExportTournamentHandler,
    FinishTournamentHandler,
    FollowTournamentHandler,
    GetDraftHandler,
    GetHistoryHandler,
    GetRoundHandler,
    GetStandingsHandler,
    GetTournamentHandler,
    ImportTournamentHandler,
    LeaveTournamentHandler,
    ListLookUpsHandler,
    ListPlayersTournamentsHandler,
    ListTournamentsHandler,
    LookUpWordsHandler,
    NameStaffHandler,
    PairRoundHandler,
    People,
    RegisterSelfHandler,
    StoredTournaments,
    TournamentGames,
    TournamentWriter,
  ],
  exports: [StoredTournaments],
})
export class TournamentsModule {}
