import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LexiconsModule } from '../lexicons/lexicons.module.js';
import { PlayersModule } from '../people/players/players.module.js';
import { ChangeSettingsHandler } from './change-settings.js';
import { ChangeTournamentHandler } from './change-tournament.js';
import { CreateTournamentHandler } from './create-tournament.js';
import { DeskController } from './desk.controller.js';
import { EarlierEvents } from './files/earlier-tournaments.js';
import { Enrolment } from './entrants/enrolment.js';
import { EnterEntrantsHandler } from './entrants/enter-entrants.js';
import { EnterSlipHandler } from './rounds/enter-slip.js';
import { EntrantsController } from './entrants/entrants.controller.js';
import { ExportTournamentHandler } from './files/export-tournament.js';
import { FinishTournamentHandler } from './finish-tournament.js';
import { FollowTournamentHandler } from './rounds/note-online-results.js';
import { GetDraftHandler } from './rounds/get-draft.js';
import { GetHistoryHandler } from './history/get-history.js';
import { GetRoundHandler } from './rounds/get-round.js';
import { GetStandingsHandler } from './get-standings.js';
import { GetTournamentHandler } from './get-tournament.js';
import { HallController } from './hall.controller.js';
import { ImportTournamentHandler } from './files/import-tournament.js';
import { LeaveTournamentHandler } from './entrants/leave-tournament.js';
import { ListLookUpsHandler } from './look-ups/list-look-ups.js';
import { ListPlayersTournamentsHandler } from './entrants/list-players-tournaments.js';
import { ListTournamentsHandler } from './list-tournaments.js';
import { LookUpWordsHandler } from './look-ups/look-up-words.js';
import { NameStaffHandler } from './name-staff.js';
import { PairRoundHandler } from './rounds/pair-round.js';
import { PairingController } from './rounds/pairing.controller.js';
import { People } from './entrants/entrant-players.js';
import { RegisterSelfHandler } from './entrants/register-self.js';
import { RoundsController } from './rounds/rounds.controller.js';
import { StoredTournaments } from './stored-tournaments.js';
import { TournamentFilesController } from './files/tournament-files.controller.js';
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
