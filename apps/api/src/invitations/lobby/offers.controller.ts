import {
  invitationSchema,
  offerSchema,
  pageOf,
  pageQuerySchema,
  postOfferSchema,
  postedOfferSchema,
  type Invitation,
  type Offer,
  type Page,
  type PageQuery,
  type PostOffer,
  type PostedOffer,
} from '@istaka/contracts';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable, type Refusal } from '../../platform/index.js';
import { GetInvitation } from '../get-invitation.js';
import { AcceptOffer } from './accept-offer.js';
import { KeepOffer } from './keep-offer.js';
import { ListOffers } from './list-offers.js';
import { PostOfferToLobby } from './post-offer.js';
import { WithdrawOffer } from './withdraw-offer.js';

const players = { access: 'account', guests: true } as const;

@Controller('offers')
export class OffersController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route('The open offers of the lobby, oldest first', {
    access: 'anyone',
    guests: true,
    answer: pageOf(offerSchema),
  })
  list(
    @Me() caller: Caller | null,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<Offer>> {
    return this.queries.execute(new ListOffers(caller, query));
  }

  @Post()
  @Route('Offer a game in the lobby, in place of your earlier offer', {
    ...players,
    created: true,
    idempotent: true,
    answer: postedOfferSchema,
  })
  post(
    @Me() caller: Caller,
    @Body({ schema: postOfferSchema }) request: PostOffer,
  ): Promise<Refusable<PostedOffer>> {
    return this.commands.execute(new PostOfferToLobby(caller, request));
  }

  @Put(':id/presence')
  @Route('Keep your offer listed for another 30 seconds', players)
  keep(@Me() caller: Caller, @Id() id: string): Promise<Refusal | null> {
    return this.commands.execute(new KeepOffer(caller, id));
  }

  @Delete(':id')
  @Route('Withdraw your offer', players)
  withdraw(@Me() caller: Caller, @Id() id: string): Promise<Refusal | null> {
    return this.commands.execute(new WithdrawOffer(caller, id));
  }

  @Post(':id/acceptance')
  @Route('Accept an offer, which creates its game', {
    ...players,
    idempotent: true,
    answer: invitationSchema,
  })
  async accept(@Me() caller: Caller, @Id() id: string): Promise<Refusable<Invitation>> {
    const refusal = await this.commands.execute(new AcceptOffer(caller, id));
    return refusal ?? this.queries.execute(new GetInvitation(id));
  }
}
