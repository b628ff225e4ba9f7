import type { TournamentChange } from '@istaka/contracts';
import { EventStore, isRefusal, type Unit } from '@istaka/event-store';
import {
  decideTournament,
  type TournamentCommand,
  type TournamentGame,
  type TournamentState,
} from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { isStaff, type Duty } from '../people/index.js';
import {
  SERVICE,
  refuse,
  scopeOf,
  type Caller,
  type Refusable,
  type Refusal,
  type RequestKey,
} from '../platform/index.js';
import { staffOf } from './staff.js';
import { StoredTournaments, type ResultsContext } from './stored-tournaments.js';
import { TournamentGames } from './tournament-games.js';
import { TOURNAMENT, type TournamentStream } from './tournament.aggregate.js';

export interface OpenTournament {
  readonly unit: Unit;
  readonly tournament: TournamentStream;
  readonly context: ResultsContext;
}

/** Who acts on which tournament, and what they must be to it. No caller is the service itself. */
export interface Access {
  readonly caller: Caller | null;
  readonly id: string;
  /** Null where anyone may. */
  readonly duty: Duty | null;
  /** Of a request that has no caller to carry it. */
  readonly key?: RequestKey | null;
  /** Decide, and store nothing. */
  readonly preview?: boolean;
  /** The games whose results are read, with those of all rounds that are not complete. Left out, all. */
  readonly games?: (state: TournamentState) => TournamentGame[];
}

type Intent = Refusable<TournamentCommand>;

/** Hands the tournament's rules the results of its games, and appends what they decide. */
@Injectable()
export class TournamentWriter {
  constructor(
    private readonly store: EventStore,
    private readonly stored: StoredTournaments,
    private readonly games: TournamentGames,
  ) {}

  /** The usual use case: `intend` names one command. */
  change(
    access: Access,
    intend: (open: OpenTournament) => Intent | Promise<Intent>,
  ): Promise<Refusable<TournamentChange>> {
    return this.within(access, async (open) => {
      const command = await intend(open);
      if (isRefusal(command)) return command;
      return (
        (await this.decide(open, command)) ?? { id: access.id, version: open.tournament.version }
      );
    });
  }

  within<Answer>(
    { caller, id, duty, key, preview, games }: Access,
    act: (open: OpenTournament) => Promise<Refusable<Answer>>,
  ): Promise<Refusable<Answer>> {
    const scope = caller ? scopeOf(caller) : { ...SERVICE, idempotency: key };
    const command = async (unit: Unit): Promise<Refusable<Answer>> => {
      const tournament = await unit.open(TOURNAMENT, id);
      if (!tournament) return refuse('not-found');
      if (duty && !isStaff(caller, duty, staffOf(tournament.state))) return refuse('forbidden');
      const context = await this.stored.contextWithClubs(
        id,
        tournament.state,
        games?.(tournament.state),
      );
      const open = { unit, tournament, context };
      const answer = await act(open);
      // Whatever was done may have been the last thing that a round waited for.
      if (!isRefusal(answer) && !tournament.state.finalRanks) {
        await this.decide(open, { type: 'note-completed-rounds' });
      }
      return answer;
    };
    return preview ? this.store.dryRun(scope.actor, command) : this.store.execute(scope, command);
  }

  async decide(
    { unit, tournament, context }: OpenTournament,
    command: TournamentCommand,
  ): Promise<Refusal | null> {
    const before = tournament.state;
    const events = decideTournament(before, command, context);
    if (isRefusal(events)) return events;
    tournament.append(events);
    const haveRoundsChanged = tournament.state.divisions !== before.divisions;
    return haveRoundsChanged ? this.games.update(unit, before, tournament) : null;
  }
}
