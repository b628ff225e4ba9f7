import type { PublishRound, TournamentChange } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import type { RoundAddress } from '@istaka/tournament';
import { Command, CommandBus, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { ChangeTournament } from '../change-tournament.js';
import { GetDraft } from './get-draft.js';

export class PublishDraft extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly at: RoundAddress,
    readonly request: PublishRound,
  ) {
    super();
  }
}

@CommandHandler(PublishDraft)
export class PublishDraftHandler implements ICommandHandler<PublishDraft> {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  async execute({ caller, id, at, request }: PublishDraft): Promise<Refusable<TournamentChange>> {
    const { expectedVersion, draftVersion = expectedVersion, acceptStale } = request;
    const publish = { type: 'publish', ...at, draftVersion, acceptStale } as const;
    const answer = await this.commands.execute(new ChangeTournament(caller, id, publish));
    if (!isRefusal(answer) || !['version-conflict', 'draft-stale'].includes(answer.code))
      return answer;
    const preview = await this.queries.execute(new GetDraft(caller, id, at));
    const code = expectedVersion === undefined ? answer.code : 'version-conflict';
    return refuse(code, isRefusal(preview) ? {} : { preview });
  }
}
