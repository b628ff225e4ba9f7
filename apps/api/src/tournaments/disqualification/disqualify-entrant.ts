import type {
  DisqualificationTerms,
  ReinstatementRequest,
  TournamentChange,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { disqualificationOf, entryOf } from '@istaka/tournament';
import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { isDeepStrictEqual } from 'node:util';
import { storeNote } from '../../games/index.js';
import { changesOf, officialsLogRows } from '../../people/index.js';
import {
  isStale,
  refuse,
  withFreshPreview,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { TournamentWriter } from '../tournament-writer.js';
import { Disqualifier, type Target } from './disqualifier.js';
import { ForecastDisqualification } from './forecast-disqualification.js';

function loggedOf(terms: DisqualificationTerms | null): Parameters<typeof changesOf>[0] {
  return {
    disqualified: terms !== null,
    gamesForfeited: terms?.games === 'forfeit',
    gamesRated: terms?.rated ?? true,
  };
}

/** Or changes the terms, or undoes it. */
export class DisqualifyEntrant extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly target: Target,
    readonly request: ReinstatementRequest,
  ) {
    super();
  }
}

@CommandHandler(DisqualifyEntrant)
export class DisqualifyEntrantHandler implements ICommandHandler<DisqualifyEntrant> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly disqualifier: Disqualifier,
    private readonly queries: QueryBus,
  ) {}

  async execute({
    caller,
    target,
    request,
  }: DisqualifyEntrant): Promise<Refusable<TournamentChange>> {
    const { id, entrant, terms } = target;
    const done = await this.writer.within<TournamentChange>(
      { caller, id, duty: 'direct' },
      async (open) => {
        const { unit, tournament } = open;
        const entry = entryOf(tournament.state, entrant);
        if (!entry) return refuse('unknown-entrant', { entrants: [entrant] });
        const before = disqualificationOf(tournament.state, entrant);
        if (isDeepStrictEqual(before, terms)) return { id, version: tournament.version };

        const reasonHash = storeNote(unit, id, caller.playerId, request.reason);
        const effects = await this.disqualifier.decide(open, caller, target, reasonHash);
        if (isRefusal(effects)) return effects;
        if (isStale(request.expectedVersion, effects.version)) return refuse('version-conflict');
        const action = terms ? 'disqualified-entrant' : 'undid-disqualification';
        const changes = changesOf(loggedOf(before), loggedOf(terms), entry.playerId);
        unit.write(...officialsLogRows(caller, action, id, changes));
        return { id, version: tournament.version };
      },
    );
    if (!isRefusal(done)) return done;
    return withFreshPreview(done, () =>
      this.queries.execute(new ForecastDisqualification(caller, target)),
    );
  }
}
