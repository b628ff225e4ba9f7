import type { Standings, TournamentCardEntry } from '@istaka/contracts';
import {
  asOfRound,
  divisionOf,
  highGames,
  missingResults,
  scoringRulesOf,
  standingsOf,
  tableAt,
  type CardEntry,
  type TournamentState,
} from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { refuse, type Refusable } from '../platform/index.js';
import { EntrantPlayers } from './entrants/entrant-players.js';
import { StoredTournaments } from './stored-tournaments.js';

const AT_NO_TABLE = {
  table: null,
  gameId: null,
  seat: null,
  score: null,
  place: null,
  opponents: [],
};

function viewOf(entry: CardEntry, state: TournamentState, division: number): TournamentCardEntry {
  if (entry.kind !== 'game' && entry.kind !== 'pending') return { ...AT_NO_TABLE, ...entry };
  const hasGame = entry.kind === 'game' || state.rules.mode === 'online';
  return {
    ...AT_NO_TABLE,
    ...entry,
    gameId: (hasGame ? tableAt(state, { ...entry, division })?.gameId : null) ?? null,
    opponents: entry.opponents.map((opponent) => ({
      entrant: Number(opponent.player),
      score: 'score' in opponent ? Number(opponent.score) : null,
    })),
  };
}

export class GetStandings extends Query<Refusable<Standings>> {
  constructor(
    readonly id: string,
    readonly division: number,
    readonly afterRound: number | undefined,
  ) {
    super();
  }
}

@QueryHandler(GetStandings)
export class GetStandingsHandler implements IQueryHandler<GetStandings> {
  constructor(
    private readonly stored: StoredTournaments,
    private readonly people: EntrantPlayers,
  ) {}

  async execute({ id, division, afterRound }: GetStandings): Promise<Refusable<Standings>> {
    const state = (await this.stored.find(id))?.state;
    if (!state?.divisions[division - 1]) return refuse('not-found');
    const whole = divisionOf(state, division, await this.stored.results(state));
    const part = asOfRound(whole, afterRound ?? whole.rounds.length);
    const entered = await this.people.entered(state);
    const finalRanks = new Map(part.rounds.length === whole.rounds.length ? state.finalRanks : []);

    const players = standingsOf(part, scoringRulesOf(state.rules)).map(
      ({ player, card, ...figures }) => {
        const entrant = Number(player);
        const { playerId = '', displayName: name = '', club = null } = entered.get(entrant) ?? {};
        return {
          ...{ ...figures, entrant, playerId, name, club },
          rankAtFinish: finalRanks.get(entrant) ?? null,
          card: card.map((entry) => viewOf(entry, state, division)),
        };
      },
    );
    return {
      division,
      rounds: part.rounds.length,
      missingResults: missingResults(part.rounds).length,
      players,
      highGames: highGames(part).map(({ player, ...game }) => ({
        entrant: Number(player),
        ...game,
      })),
    };
  }
}
