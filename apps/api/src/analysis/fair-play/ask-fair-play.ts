import type { FairPlayQuery } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller, Refusal } from '../../platform/index.js';
import { Analyses } from '../queue/analyses.js';
import { Inquiries } from './inquiries.js';

/** Has the engine measure the games that the evidence still lacks. They take one place in line. */
export class AskFairPlay extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly query: FairPlayQuery,
  ) {
    super();
  }
}

@CommandHandler(AskFairPlay)
export class AskFairPlayHandler implements ICommandHandler<AskFairPlay> {
  constructor(
    private readonly inquiries: Inquiries,
    private readonly analyses: Analyses,
  ) {}

  async execute({ caller, playerId, query }: AskFairPlay): Promise<Refusal | null> {
    const inquiry = await this.inquiries.open(caller, playerId, query);
    if (isRefusal(inquiry)) return inquiry;
    const { key, person, unmeasured: gameIds } = inquiry;
    if (gameIds.length === 0) return null;
    const question = { kind: 'batch', gameIds } as const;
    return this.analyses.ask(caller, { key, subject: person.playerId, question }, true);
  }
}
