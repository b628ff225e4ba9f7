import { Module } from '@nestjs/common';
import { GamesModule } from '../games.module.js';
import { LexiconsModule } from '../../lexicons/lexicons.module.js';
import { PlayersModule } from '../../people/players/players.module.js';
import { AuditGameHandler } from './audit-game.js';
import { ExportGameFileHandler } from './export-game-file.js';
import { KeepSheetHandler } from './change-sheet.js';
import { SheetsController } from './sheets.controller.js';
import { StartSheetHandler } from './start-sheet.js';
import { UploadGameFileHandler } from './upload-game-file.js';

@Module({
  imports: [GamesModule, LexiconsModule, PlayersModule],
  controllers: [SheetsController],
  providers: [
    AuditGameHandler,
    ExportGameFileHandler,
    KeepSheetHandler,
    StartSheetHandler,
    UploadGameFileHandler,
  ],
})
export class SheetsModule {}
