import {
  newInitialRatingSchema,
  newPolicySchema,
  policyPreviewSchema,
  ratingPoliciesSchema,
  type NewInitialRating,
  type NewPolicy,
  type PolicyPreview,
  type RatingPolicies,
} from '@istaka/contracts';
import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { OFFICIAL_ROLES } from '../../people/index.js';
import { Id, Me, Route, type Caller, type Refusal } from '../../platform/index.js';
import { ListPolicies } from './list-policies.js';
import { PreviewPolicy } from './preview-policy.js';
import { SetInitialRating } from './set-initial-rating.js';
import { SetPolicy } from './set-policy.js';

@Controller()
export class RatingRulesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('rating-policies')
  @Route('The rating policies and their dates', { access: 'anyone', answer: ratingPoliciesSchema })
  list(): Promise<RatingPolicies> {
    return this.queries.execute(new ListPolicies());
  }

  @Post('rating-policies/preview')
  @Route('Whose ratings a policy would move', {
    access: ['admin'],
    answer: policyPreviewSchema,
    storesNothing: true,
  })
  preview(@Body({ schema: newPolicySchema }) request: NewPolicy): Promise<PolicyPreview> {
    return this.queries.execute(new PreviewPolicy(request));
  }

  @Post('rating-policies')
  @Route('Set the rating policy from a day on', { access: ['admin'], idempotent: true })
  set(
    @Me() caller: Caller,
    @Body({ schema: newPolicySchema }) request: NewPolicy,
  ): Promise<Refusal | null> {
    return this.commands.execute(new SetPolicy(caller, request));
  }

  @Put('players/:id/initial-rating')
  @Route('Give or take back the rating that a player starts from', { access: OFFICIAL_ROLES })
  setInitialRating(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: newInitialRatingSchema }) request: NewInitialRating,
  ): Promise<Refusal | null> {
    return this.commands.execute(new SetInitialRating(caller, id, request));
  }
}
