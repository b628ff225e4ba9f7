import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { ApplyImportHandler } from './apply-import.js';
import { CheckImportHandler } from './check-import.js';
import { GetImportHandler } from './get-import.js';
import { ImportsController } from './imports.controller.js';
import { ListImportsHandler } from './list-imports.js';
import { RequestWithdrawalHandler } from './request-withdrawal.js';
import { StartPreviewedImportHandler } from './start-previewed-import.js';
import { UploadResultsHandler } from './upload-results.js';
import { WithdrawImportHandler } from './withdraw-import.js';

@Module({
  imports: [GamesModule],
  controllers: [ImportsController],
  providers: [
    ApplyImportHandler,
    CheckImportHandler,
    GetImportHandler,
    ListImportsHandler,
    RequestWithdrawalHandler,
    StartPreviewedImportHandler,
    UploadResultsHandler,
    WithdrawImportHandler,
  ],
})
export class ImportsModule {}
