import type { ConfigureSeason, SeasonCreated } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import {
  Database,
  refuse,
  upsertsInto,
  write,
  type Caller,
  type Refusable,
} from '../platform/index.js';
import { StoredTournaments } from '../tournaments/index.js';
import { mayChange } from './may-change.js';
import { SeasonEntity } from './season.entity.js';

const SEASONS = upsertsInto(SeasonEntity, ['id', 'director', 'settings']);

/** Creates a season, or with an id replaces its settings. Any tournament can be in it. */
export class SaveSeason extends Command<Refusable<SeasonCreated>> {
  constructor(
    readonly caller: Caller,
    readonly id: string | null,
    readonly settings: ConfigureSeason,
  ) {
    super();
  }
}

@CommandHandler(SaveSeason)
export class SaveSeasonHandler implements ICommandHandler<SaveSeason> {
  constructor(
    private readonly database: Database,
    private readonly tournaments: StoredTournaments,
  ) {}

  async execute({ caller, id, settings }: SaveSeason): Promise<Refusable<SeasonCreated>> {
    const stored = id === null ? null : await this.database.manager.findOneBy(SeasonEntity, { id });
    if (id !== null && !stored) return refuse('not-found');
    if (stored && !mayChange(caller, stored)) return refuse('forbidden');
    for (const { tournamentId } of settings.events) {
      if (!(await this.tournaments.find(tournamentId)))
        return refuse('unknown-tournament', { detail: tournamentId });
    }
    return this.database.once(stored ? null : caller.idempotency, async (manager) => {
      const season = {
        id: id ?? randomUUID(),
        director: stored?.director ?? caller.playerId,
        settings,
      };
      await write(manager, SEASONS.row(season));
      return { id: season.id };
    });
  }
}
