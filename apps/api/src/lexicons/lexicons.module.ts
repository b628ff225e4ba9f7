import { Module } from '@nestjs/common';
import { AmendLexiconsHandler } from './amend-lexicons.js';
import { JudgeWordsHandler } from './judge-words.js';
import { LexiconsController } from './lexicons.controller.js';
import { Lexicons } from './lexicons.js';
import { ListLexiconsHandler } from './list-lexicons.js';
import { MakeLexiconCurrentHandler } from './make-lexicon-current.js';
import { StoreDefaultLexiconHandler } from './store-default-lexicon.js';
import { UploadLexiconHandler } from './upload-lexicon.js';

@Module({
  controllers: [LexiconsController],
  providers: [
    AmendLexiconsHandler,
    JudgeWordsHandler,
    Lexicons,
    ListLexiconsHandler,
    MakeLexiconCurrentHandler,
    StoreDefaultLexiconHandler,
    UploadLexiconHandler,
  ],
  exports: [Lexicons],
})
export class LexiconsModule {}
