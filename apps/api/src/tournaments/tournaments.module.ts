import { GamesModule, TOURNAMENT_DAYS } from '../games/index.js';
import { LexiconsModule } from '../lexicons/index.js';
import {
  ENTRY_KEEPER,
  ON_ERASURE,
  PeopleModule,
  STAFF_LISTS,
  TOURNAMENTS_ENTERED,
} from '../people/index.js';
import { Feature } from '../platform/index.js';
import { RatingsModule } from '../ratings/index.js';
import { ChangeSettingsHandler } from './change-settings.js';
import { ChangeTournamentHandler } from './change-tournament.js';
import { CreateTournamentHandler } from './create-tournament.js';
import { DeskController } from './desk.controller.js';
import { DisqualificationController } from './disqualification/disqualification.controller.js';
import { Disqualifier } from './disqualification/disqualifier.js';
import { DisqualifyEntrantHandler } from './disqualification/disqualify-entrant.js';
import { ForecastDisqualificationHandler } from './disqualification/forecast-disqualification.js';
import { ListSanctionsHandler } from './disqualification/list-sanctions.js';
import { SanctionEntity } from './disqualification/sanction.entity.js';
import {
  SANCTIONS_PROJECTION,
  eraseReasonsOfSanctions,
} from './disqualification/stored-sanctions.js';
import { ChangeEntrantsHandler } from './entrants/change-entrants.js';
import { Enrolment } from './entrants/enrolment.js';
import { EnterEntrantsHandler } from './entrants/enter-entrants.js';
import { EntrantClubEntity } from './entrants/entrant-club.entity.js';
import { eraseClubsOf } from './entrants/entrant-clubs.js';
import { EntrantPlayers, tournamentsEnteredBy } from './entrants/entrant-players.js';
import { EntrantsController } from './entrants/entrants.controller.js';
import { EntryKeeper } from './entrants/entry-keeper.js';
import { LeaveTournamentHandler } from './entrants/leave-tournament.js';
import { ListPlayersTournamentsHandler } from './entrants/list-players-tournaments.js';
import { RegisterSelfHandler } from './entrants/register-self.js';
import { RemoveEntrantHandler } from './entrants/remove-entrant.js';
import { SeedingLists } from './entrants/seeding-lists.js';
import { EarlierTournaments } from './files/earlier-tournaments.js';
import { ExportTournamentHandler } from './files/export-tournament.js';
import { ImportTournamentHandler } from './files/import-tournament.js';
import { ReassignEntrantHandler } from './files/reassign-entrant.js';
import { firstDaysOfTournaments } from './files/stored-games.js';
import { TournamentFilesController } from './files/tournament-files.controller.js';
import { FinishTournamentHandler } from './finish-tournament.js';
import { GetStandingsHandler } from './get-standings.js';
import { GetTournamentHandler } from './get-tournament.js';
import { HallController } from './hall.controller.js';
import { ChangeTableHandler } from './hall/change-table.js';
import { GetBroadcastHandler } from './hall/get-broadcast.js';
import { GetPhoneSlipHandler } from './hall/get-phone-slip.js';
import { ListSlipCodesHandler } from './hall/list-slip-codes.js';
import { PhoneSlipsController } from './hall/phone-slips.controller.js';
import { SendPhoneResultHandler } from './hall/send-phone-result.js';
import { SlipCodeKeeper } from './hall/slip-codes.js';
import { TablesController } from './hall/tables.controller.js';
import { GetHistoryHandler } from './history/get-history.js';
import { TournamentHistories } from './history/tournament-histories.js';
import { ListTournamentsHandler } from './list-tournaments.js';
import { LOGGED_TOURNAMENTS } from './logged-tournaments.js';
import { ListLookUpsHandler } from './look-ups/list-look-ups.js';
import { LookUpWordsHandler } from './look-ups/look-up-words.js';
import { WordLookUpEntity } from './look-ups/word-look-up.entity.js';
import { EntrantClubs } from './migrations/entrant-clubs.js';
import { TournamentsByStatus } from './migrations/tournaments-by-status.js';
import { Sanctions } from './migrations/sanctions.js';
import { NameStaffHandler } from './name-staff.js';
import { ChooseTournamentPoolHandler } from './rating/choose-tournament-pool.js';
import { GetTournamentPoolHandler } from './rating/get-tournament-pool.js';
import { GiveInitialRatingsHandler } from './rating/give-initial-ratings.js';
import { PreviewInitialRatingsHandler } from './rating/preview-initial-ratings.js';
import { TournamentRatingController } from './rating/tournament-rating.controller.js';
import { TypedRatings } from './rating/typed-ratings.js';
import { GetRatingReportHandler } from './rating/get-rating-report.js';
import { GetSeedingHandler } from './rating/get-seeding.js';
import { RatingReportController } from './rating/rating-report.controller.js';
import { EnterSlipHandler } from './rounds/enter-slip.js';
import { GetDraftHandler } from './rounds/get-draft.js';
import { GetRoundHandler } from './rounds/get-round.js';
import {
  FOLLOW_TOURNAMENT_HANDLER,
  NOTE_ENDED_GAMES,
  NoteOnlineResultsHandler,
} from './rounds/note-online-results.js';
import { PairRoundHandler } from './rounds/pair-round.js';
import { PlayoffController } from './playoff/playoff.controller.js';
import { PairingController } from './rounds/pairing.controller.js';
import { PublishDraftHandler } from './rounds/publish-draft.js';
import { RoundsController } from './rounds/rounds.controller.js';
import { SlipResults } from './rounds/slip-results.js';
import { staffListsNaming } from './staff.js';
import { StoredTournaments } from './stored-tournaments.js';
import { TournamentGames } from './tournament-games.js';
import { TournamentSnapshots } from './tournament-snapshots.js';
import { TournamentWriter } from './tournament-writer.js';
import { TournamentEntity, TournamentLabelsEntity } from './tournament.entity.js';
import { TournamentsController } from './tournaments.controller.js';
import { TOURNAMENTS_PROJECTION } from './tournaments.projection.js';

@Feature({
  imports: [GamesModule, LexiconsModule, PeopleModule, RatingsModule],
  controllers: [
    DeskController,
    DisqualificationController,
    EntrantsController,
    HallController,
    PairingController,
    PhoneSlipsController,
    PlayoffController,
    RoundsController,
    TablesController,
    TournamentFilesController,
    TournamentRatingController,
    RatingReportController,
    TournamentsController,
  ],
  providers: [
    ChangeEntrantsHandler,
    ChangeSettingsHandler,
    ChangeTableHandler,
    ChangeTournamentHandler,
    ChooseTournamentPoolHandler,
    CreateTournamentHandler,
    Disqualifier,
    DisqualifyEntrantHandler,
    EarlierTournaments,
    Enrolment,
    EnterEntrantsHandler,
    EnterSlipHandler,
    EntrantPlayers,
    EntryKeeper,
    ExportTournamentHandler,
    FinishTournamentHandler,
    ForecastDisqualificationHandler,
    GetBroadcastHandler,
    GetDraftHandler,
    GetHistoryHandler,
    GetPhoneSlipHandler,
    GetRatingReportHandler,
    GetRoundHandler,
    GetSeedingHandler,
    GetStandingsHandler,
    GetTournamentHandler,
    GetTournamentPoolHandler,
    GiveInitialRatingsHandler,
    ImportTournamentHandler,
    LeaveTournamentHandler,
    ListLookUpsHandler,
    ListPlayersTournamentsHandler,
    ListSanctionsHandler,
    ListSlipCodesHandler,
    ListTournamentsHandler,
    LookUpWordsHandler,
    NameStaffHandler,
    NoteOnlineResultsHandler,
    PairRoundHandler,
    PreviewInitialRatingsHandler,
    PublishDraftHandler,
    ReassignEntrantHandler,
    RegisterSelfHandler,
    RemoveEntrantHandler,
    SeedingLists,
    SendPhoneResultHandler,
    SlipCodeKeeper,
    SlipResults,
    StoredTournaments,
    TournamentGames,
    TournamentHistories,
    TournamentSnapshots,
    TournamentWriter,
    TypedRatings,
  ],
  exports: [TournamentSnapshots, StoredTournaments],
  tables: [
    TournamentEntity,
    TournamentLabelsEntity,
    EntrantClubEntity,
    WordLookUpEntity,
    SanctionEntity,
  ],
  migrations: [EntrantClubs, TournamentsByStatus, Sanctions],
  projections: [TOURNAMENTS_PROJECTION, SANCTIONS_PROJECTION],
  reactions: [NOTE_ENDED_GAMES, LOGGED_TOURNAMENTS],
  jobs: [FOLLOW_TOURNAMENT_HANDLER],
  adapters: [
    ENTRY_KEEPER.adapter(EntryKeeper),
    ON_ERASURE.adapter(eraseClubsOf),
    ON_ERASURE.adapter(eraseReasonsOfSanctions),
    STAFF_LISTS.adapter(staffListsNaming),
    TOURNAMENT_DAYS.adapter(firstDaysOfTournaments),
    TOURNAMENTS_ENTERED.adapter(tournamentsEnteredBy),
    LOGGED_TOURNAMENTS.backFill,
  ],
  pathsWithPublicIds: ['tournaments'],
})
export class TournamentsModule {}
