import type { RulingPreview } from '@istaka/contracts';
import type { GameState } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { projectGame, resultOf } from '../games/index.js';
import { Roster, audienceOf } from '../people/index.js';
import type { Caller } from '../platform/index.js';
import { RatingForecast, listedMoves } from '../ratings/index.js';
import { StandingsForecast } from './standings-forecast.js';

export type Effects = Omit<RulingPreview, 'names'>;

function summaryOf(gameId: string, state: GameState): RulingPreview['before'] {
  const { status, seats } = projectGame(gameId, state).view;
  return {
    status,
    seats: seats.map(({ playerId, score, place }) => ({ playerId, score, place: place ?? null })),
  };
}

/** What a ruling or an amendment does to its game, to ratings and to standings. */
@Injectable()
export class Consequences {
  constructor(
    private readonly ratings: RatingForecast,
    private readonly standings: StandingsForecast,
    private readonly roster: Roster,
  ) {}

  /** To be asked before `after` is stored. */
  async of(gameId: string, before: GameState, after: GameState): Promise<Effects> {
    const result = after.setup.rated ? resultOf(gameId, after) : null;
    // Of two reports of one game, the one that was corrected last counts.
    const isCorrected = after.earlierResults.length > before.earlierResults.length;
    const inPlaceOf = isCorrected && !after.voided ? after.copyOf : null;
    const moves = result
      ? await this.ratings.movesIf(
          { ...result, rated: result.rated || (inPlaceOf !== null && !after.ratingAnnulled) },
          inPlaceOf,
        )
      : [];
    return {
      version: before.version,
      before: summaryOf(gameId, before),
      after: summaryOf(gameId, after),
      ...listedMoves(moves),
      ...(await this.standings.of(gameId, before, after)),
    };
  }

  async named(effects: Effects, caller: Caller): Promise<RulingPreview> {
    const people = [...effects.after.seats, ...effects.ratings, ...effects.standings];
    return {
      ...effects,
      names: await this.roster.names(
        people.map(({ playerId }) => playerId),
        audienceOf(caller),
      ),
    };
  }
}
