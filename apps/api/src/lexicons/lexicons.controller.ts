import {
  chooseLexiconSchema,
  hashSchema,
  judgeSchema,
  judgementSchema,
  lexiconVersionSchema,
  pageOf,
  pageQuerySchema,
  twoLetterWordsSchema,
  uploadLexiconQuerySchema,
  uploadedLexiconSchema,
  type ChooseLexicon,
  type Judge,
  type Judgement,
  type LexiconVersion,
  type Page,
  type PageQuery,
  type TwoLetterWords,
  type UploadLexiconQuery,
  type UploadedLexicon,
} from '@istaka/contracts';
import {
  Body,
  Controller,
  Get,
  Param,
  Post,
  Put,
  Query,
  Res,
  type StreamableFile,
} from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { DIRECTOR_ROLES } from '../people/index.js';
import {
  Database,
  Me,
  Route,
  Upload,
  download,
  refuse,
  type Caller,
  type Refusable,
  type Refusal,
} from '../platform/index.js';
import { JudgeWords } from './judge-words.js';
import { ListLexicons } from './list-lexicons.js';
import { ListTwoLetterWords } from './list-two-letter-words.js';
import { MakeLexiconCurrent } from './make-lexicon-current.js';
import { UploadLexicon } from './upload-lexicon.js';
import { readWordsText } from './versions.js';

const MAX_LIST_BYTES = 50 * 1024 * 1024;

@Controller()
export class LexiconsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly database: Database,
  ) {}

  @Get('lexicons')
  @Route('Lexicon versions, the current one first', {
    access: 'anyone',
    answer: pageOf(lexiconVersionSchema),
  })
  list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<LexiconVersion>> {
    return this.queries.execute(new ListLexicons(query));
  }

  @Get('lexicons/two-letter-words')
  @Route("The current version's words of two letters", {
    access: 'anyone',
    answer: twoLetterWordsSchema,
  })
  twoLetterWords(): Promise<Refusable<TwoLetterWords>> {
    return this.queries.execute(new ListTwoLetterWords());
  }

  @Get('lexicons/:hash/words')
  @Route("A version's words: the text whose SHA-256 names it", {
    access: 'anyone',
    answer: 'text/plain',
  })
  async words(
    @Param('hash', { schema: hashSchema }) hash: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Refusable<StreamableFile>> {
    const text = await readWordsText(this.database.manager, hash);
    if (text === null) return refuse('not-found');
    reply.header('cache-control', 'public, max-age=31536000, immutable');
    return download(text, 'text/plain; charset=utf-8', `lexicon-${hash.slice(0, 12)}.txt`);
  }

  @Post('lexicons')
  @Route("Upload a word list: lines, columns, hunspell, Zemberek, JSON or TDK's index", {
    access: DIRECTOR_ROLES,
    upload: { types: ['text/plain', 'application/json'], maxBytes: MAX_LIST_BYTES },
    answer: uploadedLexiconSchema,
    idempotent: true,
  })
  upload(
    @Me() caller: Caller,
    @Upload() file: Buffer,
    @Query({ schema: uploadLexiconQuerySchema }) query: UploadLexiconQuery,
  ): Promise<Refusable<UploadedLexicon>> {
    return this.commands.execute(new UploadLexicon(caller, file, query));
  }

  @Put('lexicons/current')
  @Route('Choose the list that new games get', { access: ['admin'] })
  makeCurrent(
    @Me() caller: Caller,
    @Body({ schema: chooseLexiconSchema }) { hash }: ChooseLexicon,
  ): Promise<Refusal | null> {
    return this.commands.execute(new MakeLexiconCurrent(caller, hash));
  }

  @Post('judgements')
  @Route('One verdict for several words', {
    access: 'anyone',
    answer: judgementSchema,
    storesNothing: true,
  })
  judge(@Body({ schema: judgeSchema }) request: Judge): Promise<Refusable<Judgement>> {
    return this.queries.execute(new JudgeWords(request));
  }
}
