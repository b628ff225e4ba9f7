import {
  claimSchema,
  claimsQuerySchema,
  decideClaimSchema,
  fileClaimSchema,
  pageOf,
  type Claim,
  type ClaimsQuery,
  type DecideClaim,
  type FileClaim,
  type Page,
} from '@istaka/contracts';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusal } from '../../platform/index.js';
import { ClaimPlayer } from './claim-player.js';
import { DecideOnClaim } from './decide-on-claim.js';
import { ListClaims } from './list-claims.js';

@Controller()
export class ClaimsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('players/:id/claims')
  @Route('Ask for an imported player to be linked to your account', {
    access: 'account',
    idempotent: true,
  })
  claim(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: fileClaimSchema }) { note }: FileClaim,
  ): Promise<Refusal | null> {
    return this.commands.execute(new ClaimPlayer(caller, id, note ?? null));
  }

  @Get('claims')
  @Route('Your undecided claims, or for an admin all of them', {
    access: 'account',
    answer: pageOf(claimSchema),
  })
  list(
    @Me() caller: Caller,
    @Query({ schema: claimsQuerySchema }) query: ClaimsQuery,
  ): Promise<Page<Claim>> {
    return this.queries.execute(new ListClaims(caller, query));
  }

  @Post('claims/:id/decision')
  @Route('Approve or refuse a claim', { access: ['admin'], idempotent: true })
  decide(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: decideClaimSchema }) { approved }: DecideClaim,
  ): Promise<Refusal | null> {
    return this.commands.execute(new DecideOnClaim(caller, id, approved));
  }
}
