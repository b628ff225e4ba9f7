import type { DisqualificationPreview, DisqualificationTerms } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { mayCount } from '@istaka/rules';
import { entryOf, gamesOfEntrant, isRatingAnnulled, owesResult } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { GAME, GameWriter, resultOf, type Result } from '../../games/index.js';
import { previewVersionOf, type Caller, type Refusable } from '../../platform/index.js';
import { divisionEffects } from '../division-effects.js';
import { EntrantPlayers, entrantNumberOf } from '../entrants/entrant-players.js';
import { TournamentWriter, type OpenTournament } from '../tournament-writer.js';

export interface Target {
  readonly id: string;
  readonly entrant: number;
  /** Null undoes the disqualification. */
  readonly terms: DisqualificationTerms | null;
}

export interface Effects extends Omit<
  DisqualificationPreview,
  'ratings' | 'ratingsMoved' | 'names'
> {
  /** The results that enter the ratings or leave them. */
  readonly rerated: readonly Result[];
}

/** Decides a disqualification in the tournament and in its games. A preview runs the same. */
@Injectable()
export class Disqualifier {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly games: GameWriter,
    private readonly people: EntrantPlayers,
  ) {}

  async decide(
    open: OpenTournament,
    caller: Caller,
    { entrant, terms }: Target,
    reasonHash: string | null,
  ): Promise<Refusable<Effects>> {
    const { tournament, context } = open;
    const { results } = context;
    const before = tournament.state;
    const asker = entrantNumberOf(await this.people.entered(before), caller.playerId);
    const refusal = await this.writer.decide(open, {
      type: 'disqualify',
      entrant,
      terms,
      reasonHash,
      asker,
    });
    if (refusal) return refusal;
    const rerated = await this.rerate(open, entrant);
    if (isRefusal(rerated)) return rerated;

    const { state } = tournament;
    const forfeits = gamesOfEntrant(before, entrant)
      .filter((game) => terms && owesResult(game, results))
      .map(({ round, table }) => ({ round, table }));
    const division = entryOf(state, entrant)?.division ?? 1;
    const effects = divisionEffects(division, { state: before, results }, { state, results });
    const version = previewVersionOf([entrant, terms, forfeits, effects, rerated]);
    return { ...effects, forfeits, rerated, version };
  }

  /** Where the tournament's game is a copy, it is the original that ratings count. */
  private async rerate(
    { unit, tournament }: OpenTournament,
    entrant: number,
  ): Promise<Refusable<Result[]>> {
    const rerated: Result[] = [];
    for (const table of gamesOfEntrant(tournament.state, entrant)) {
      const annulled = isRatingAnnulled(tournament.state, table);
      const own = await unit.open(GAME, table.gameId);
      const original = own?.state.copyOf ? await unit.open(GAME, own.state.copyOf) : null;
      for (const game of [own, original]) {
        if (!game?.state.setup.rated || !mayCount(game.state)) continue;
        const refusal = await this.games.decide(game, [{ type: 'annul-rating', annulled }]);
        if (refusal) return refusal;
        const result = game.changed && resultOf(game.id, game.state);
        if (result) rerated.push(result);
      }
    }
    return rerated;
  }
}
