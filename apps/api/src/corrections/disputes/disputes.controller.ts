import {
  MAX_PHOTO_BYTES,
  PHOTO_TYPES,
  disputeNoteSchema,
  disputeSchema,
  disputesQuerySchema,
  hashSchema,
  openDisputeSchema,
  pageOf,
  type Dispute,
  type DisputeNoteRequest,
  type DisputesQuery,
  type OpenDispute,
  type Page,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Body, Controller, Get, Param, Post, Query, StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Id,
  Me,
  Route,
  Upload,
  type Caller,
  type Refusable,
  type Refusal,
} from '../../platform/index.js';
import { AddDisputeNote } from './add-dispute-note.js';
import { EraseDisputeTexts } from './erase-dispute-texts.js';
import { FileDispute } from './file-dispute.js';
import { GetDispute } from './get-dispute.js';
import { GetPhoto } from './get-photo.js';
import { ListDisputes } from './list-disputes.js';
import { readPhoto } from './photo.js';

export const CHANGES_DISPUTE = {
  access: 'account',
  idempotent: true,
  answer: disputeSchema,
} as const;

@Controller()
export class DisputesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('games/:id/disputes')
  @Route('Open a dispute, as a player or an official', { ...CHANGES_DISPUTE, created: true })
  file(
    @Me() caller: Caller,
    @Id() gameId: string,
    @Body({ schema: openDisputeSchema }) request: OpenDispute,
  ): Promise<Refusable<Dispute>> {
    return this.commands.execute(new FileDispute(caller, gameId, request));
  }

  @Get('disputes')
  @Route('List disputes, newest first', { access: 'anyone', answer: pageOf(disputeSchema) })
  list(
    @Me() caller: Caller | null,
    @Query({ schema: disputesQuerySchema }) query: DisputesQuery,
  ): Promise<Page<Dispute>> {
    return this.queries.execute(new ListDisputes(caller, query));
  }

  @Get('disputes/:id')
  @Route('A dispute, as the caller may see it', { access: 'anyone', answer: disputeSchema })
  get(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<Dispute>> {
    return this.queries.execute(new GetDispute(caller, id));
  }

  @Post('disputes/:id/answers')
  @Route('Answer a dispute', CHANGES_DISPUTE)
  answer(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: disputeNoteSchema }) { text }: DisputeNoteRequest,
  ): Promise<Refusable<Dispute>> {
    return this.commands.execute(new AddDisputeNote(caller, id, 'answer', text));
  }

  @Post('disputes/:id/appeal-request')
  @Route('Ask an admin to look at a ruling again', CHANGES_DISPUTE)
  requestAppeal(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: disputeNoteSchema }) { text }: DisputeNoteRequest,
  ): Promise<Refusable<Dispute>> {
    return this.commands.execute(new AddDisputeNote(caller, id, 'appeal', text));
  }

  @Post('disputes/:id/photos')
  @Route('Attach a photo of the board or the score sheet', {
    ...CHANGES_DISPUTE,
    upload: { types: PHOTO_TYPES, maxBytes: MAX_PHOTO_BYTES },
  })
  async attach(
    @Me() caller: Caller,
    @Id() id: string,
    @Upload() bytes: Buffer,
  ): Promise<Refusable<Dispute>> {
    const photo = readPhoto(bytes);
    return isRefusal(photo)
      ? photo
      : this.commands.execute(new AddDisputeNote(caller, id, 'photo', photo));
  }

  @Get('disputes/:id/photos/:hash')
  @Route("A dispute's photo, for its parties and referees", {
    access: 'account',
    answer: 'image/*',
  })
  async photo(
    @Me() caller: Caller,
    @Id() id: string,
    @Param('hash', { schema: hashSchema }) hash: string,
  ): Promise<Refusable<StreamableFile>> {
    const photo = await this.queries.execute(new GetPhoto(caller, id, hash));
    return isRefusal(photo) ? photo : new StreamableFile(photo.bytes, { type: photo.mediaType });
  }

  @Post('disputes/:id/erasure')
  @Route("Erase a dispute's texts and photos for good", { access: ['admin'], idempotent: true })
  erase(@Me() caller: Caller, @Id() id: string): Promise<Refusal | null> {
    return this.commands.execute(new EraseDisputeTexts(caller, id));
  }
}
