import { Module } from '@nestjs/common';
import { AccountsModule } from '../people/people.module.js';
import { LexiconsModule } from '../lexicons/lexicons.module.js';
import { PlayersModule } from '../people/players/players.module.js';
import { Calendar } from '../platform/calendar.js';
import { CallOffGameHandler } from './play/call-off-game.js';
import { CreateOnlineGameHandler } from './play/create-online-game.js';
import { ExportRecordHandler } from './export-record.js';
import { GameWriter } from './game-writer.js';
import { GamesController } from './games.controller.js';
import { GetAuthorityHandler } from './get-authority.js';
import { GetGameHandler } from './get-game.js';
import { GetReplayHandler } from './get-replay.js';
import { ListGameEventsHandler } from './list-game-events.js';
import { ListGamesHandler } from './list-games.js';
import { LiveViewers } from './live-viewers.js';
import { MakeMoveHandler } from './play/make-move.js';
import { Officials } from './officials.js';
import { PlayBotTurnHandler } from './play/play-bot-turn.js';
import { PlayController } from './play/play.controller.js';
import { SettleGameHandler } from './play/settle-game.js';
import { TakeSeatHandler } from './play/take-seat.js';

@Module({
  imports: [AccountsModule, LexiconsModule, PlayersModule],
  controllers: [GamesController, PlayController],
  providers: [
    Calendar,
    CallOffGameHandler,
    CreateOnlineGameHandler,
    ExportRecordHandler,
    GameWriter,
    GetAuthorityHandler,
    GetGameHandler,
    GetReplayHandler,
    ListGameEventsHandler,
    ListGamesHandler,
    LiveViewers,
    MakeMoveHandler,
    Officials,
    PlayBotTurnHandler,
    SettleGameHandler,
    TakeSeatHandler,
  ],
  exports: [GameWriter, Officials, Calendar],
})
export class GamesModule {}
