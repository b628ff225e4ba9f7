import { GamesModule } from '../games/index.js';
import { ON_ERASURE } from '../people/index.js';
import { Feature } from '../platform/index.js';
import { UNFINISHED_WORK } from '../public-log/index.js';
import { IMPORT_UNDER_WAY } from '../rating-lists/index.js';
import { RatingsModule } from '../ratings/index.js';
import { ApplyImport, ApplyImportHandler } from './apply-import.js';
import { CheckImport, CheckImportHandler } from './check-import.js';
import { ChooseImportPoolHandler } from './choose-import-pool.js';
import { GetImportReportHandler } from './get-import-report.js';
import { GetImportHandler } from './get-import.js';
import {
  APPLY_IMPORT,
  CHECK_IMPORT,
  WITHDRAW_IMPORT,
  areImportsUnderway,
  handlerOfStage,
} from './import-jobs.js';
import { ImportEntity } from './import.entity.js';
import { ImportsController } from './imports.controller.js';
import { ListImportsHandler } from './list-imports.js';
import { ImportTallies } from './migrations/import-tallies.js';
import { NamesOfImports } from './migrations/names-of-imports.js';
import { ReassignImportedGamesHandler } from './reassign-imported-games.js';
import { RequestWithdrawalHandler } from './request-withdrawal.js';
import { StartPreviewedImportHandler } from './start-previewed-import.js';
import { deletePreviews, deleteUnstartedImports } from './stored-imports.js';
import { UploadResultsHandler } from './upload-results.js';
import { UploadedFiles } from './uploaded-files.js';
import { WithdrawImport, WithdrawImportHandler } from './withdraw-import.js';

@Feature({
  imports: [GamesModule, RatingsModule],
  controllers: [ImportsController],
  providers: [
    ApplyImportHandler,
    CheckImportHandler,
    ChooseImportPoolHandler,
    GetImportHandler,
    GetImportReportHandler,
    ListImportsHandler,
    ReassignImportedGamesHandler,
    RequestWithdrawalHandler,
    StartPreviewedImportHandler,
    UploadedFiles,
    UploadResultsHandler,
    WithdrawImportHandler,
  ],
  tables: [ImportEntity],
  migrations: [NamesOfImports, ImportTallies],
  jobs: [
    handlerOfStage('checking', CHECK_IMPORT, CheckImport),
    handlerOfStage('importing', APPLY_IMPORT, ApplyImport),
    handlerOfStage('withdrawing', WITHDRAW_IMPORT, WithdrawImport),
  ],
  cleanUps: [deleteUnstartedImports],
  adapters: [
    IMPORT_UNDER_WAY.adapter(areImportsUnderway),
    ON_ERASURE.adapter(deletePreviews),
    UNFINISHED_WORK.adapter(areImportsUnderway),
  ],
})
export class ImportsModule {}
