import {
  previewRulingSchema,
  rulingPreviewSchema,
  rulingSchema,
  type Dispute,
  type PreviewRuling,
  type RulingPreview,
  type RulingRequest,
} from '@istaka/contracts';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable } from '../../platform/index.js';
import { CHANGES_DISPUTE } from './disputes.controller.js';
import { ForecastRuling } from './forecast-ruling.js';
import { RuleOnDispute } from './rule-on-dispute.js';

@Controller('disputes/:id')
export class RulingsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('ruling-preview')
  @Route('What a ruling would change; nothing is stored', {
    access: 'account',
    answer: rulingPreviewSchema,
    storesNothing: true,
  })
  preview(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: previewRulingSchema }) request: PreviewRuling,
  ): Promise<Refusable<RulingPreview>> {
    return this.queries.execute(new ForecastRuling(caller, id, request));
  }

  @Post('ruling')
  @Route('Rule on a dispute, as a referee who is not playing', CHANGES_DISPUTE)
  rule(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: rulingSchema }) request: RulingRequest,
  ): Promise<Refusable<Dispute>> {
    return this.commands.execute(new RuleOnDispute(caller, id, request, false));
  }

  @Post('appeal')
  @Route('Replace a ruling and its remedies on appeal', { ...CHANGES_DISPUTE, access: ['admin'] })
  ruleOnAppeal(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: rulingSchema }) request: RulingRequest,
  ): Promise<Refusable<Dispute>> {
    return this.commands.execute(new RuleOnDispute(caller, id, request, true));
  }
}
