import { Feature } from '../platform/index.js';
import { AMEND_LEXICONS_HANDLER, AmendLexiconsHandler } from './amend-lexicons.js';
import { JudgeWordsHandler } from './judge-words.js';
import {
  AmendedListEntity,
  LexiconVersionEntity,
  PendingAmendmentEntity,
  WordListEntity,
} from './lexicon.entity.js';
import { LexiconsController } from './lexicons.controller.js';
import { Lexicons } from './lexicons.js';
import { ListLexiconsHandler } from './list-lexicons.js';
import { ListTwoLetterWordsHandler } from './list-two-letter-words.js';
import { MakeLexiconCurrentHandler } from './make-lexicon-current.js';
import { AmendedLists } from './migrations/amended-lists.js';
import { PendingAmendmentIds } from './migrations/pending-amendment-ids.js';
import { StoreDefaultLexiconHandler } from './store-default-lexicon.js';
import { UploadLexiconHandler } from './upload-lexicon.js';

@Feature({
  controllers: [LexiconsController],
  providers: [
    AmendLexiconsHandler,
    JudgeWordsHandler,
    Lexicons,
    ListLexiconsHandler,
    ListTwoLetterWordsHandler,
    MakeLexiconCurrentHandler,
    StoreDefaultLexiconHandler,
    UploadLexiconHandler,
  ],
  exports: [Lexicons],
  tables: [WordListEntity, LexiconVersionEntity, PendingAmendmentEntity, AmendedListEntity],
  migrations: [PendingAmendmentIds, AmendedLists],
  jobs: [AMEND_LEXICONS_HANDLER],
})
export class LexiconsModule {}
