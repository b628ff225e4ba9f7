import type { Standings, StandingsQuery, TournamentCardEntry } from '@istaka/contracts';
import {
  divisionAfterRound,
  highGames,
  missingResults,
  scoringRulesOf,
  standingsOf,
  tableAt,
  type CardEntry,
  type TournamentState,
} from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { nameFor } from '../people/index.js';
import { refuse, type Caller, type Refusable } from '../platform/index.js';
import { bracketView } from './playoff/playoff-views.js';
import {
  TournamentSnapshots,
  audienceAt,
  memoized,
  type TournamentSnapshot,
} from './tournament-snapshots.js';

function viewOf(entry: CardEntry, state: TournamentState, division: number): TournamentCardEntry {
  const { round, kind, wins, losses, spread, penalty } = entry;
  const game = entry.kind === 'game' ? entry : null;
  const seated = entry.kind === 'pending' ? entry : game;
  const hasGame = seated && (game !== null || state.rules.mode === 'online');
  // Field by field: for a large event, spreading the entries would hold up a slip by 100 ms.
  return {
    round,
    kind,
    wins,
    losses,
    spread,
    penalty,
    table: seated?.table ?? null,
    gameId: hasGame
      ? (tableAt(state, { division, round, table: seated.table })?.gameId ?? null)
      : null,
    seat: seated?.seat ?? null,
    score: game?.score ?? null,
    place: game?.place ?? null,
    opponents: (seated?.opponents ?? []).map((opponent) => ({
      entrant: Number(opponent.player),
      score: 'score' in opponent ? Number(opponent.score) : null,
    })),
  };
}

function computeStandings(
  snapshot: TournamentSnapshot,
  division: number,
  rounds: number,
): Standings {
  const { state, results, entered } = snapshot;
  const part = divisionAfterRound(state, division, rounds, results);
  const isLatest = rounds === state.divisions[division - 1]?.rounds.length;
  const finalRanks = new Map(isLatest ? state.finalRanks : []);

  const players = standingsOf(part, scoringRulesOf(state.rules)).map(
    ({ player, card, ...figures }) => {
      const entrant = Number(player);
      const person = entered.get(entrant);
      const {
        playerId = '',
        number: playerNumber = 0,
        displayName: name = '',
        club = null,
      } = person ?? {};
      return {
        ...{ ...figures, entrant, playerId, playerNumber, name, club },
        disqualified: figures.disqualified ?? false,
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
    playoff: bracketView(state, division, results, rounds),
    highGames: highGames(part).map(({ player, ...game }) => ({
      entrant: Number(player),
      ...game,
    })),
  };
}

/** With every card, and names as the public sees them. Left out, `afterRound` is the last that is paired. */
export function wholeStandings(
  snapshot: TournamentSnapshot,
  division: number,
  afterRound = Infinity,
): Standings {
  const rounds = Math.min(afterRound, snapshot.state.divisions[division - 1]?.rounds.length ?? 0);
  const key = ['standings', division, rounds];
  return memoized(snapshot, key, () => computeStandings(snapshot, division, rounds));
}

export class GetStandings extends Query<Refusable<Standings>> {
  constructor(
    readonly caller: Caller | null,
    readonly id: string,
    readonly division: number,
    readonly query: StandingsQuery,
  ) {
    super();
  }
}

@QueryHandler(GetStandings)
export class GetStandingsHandler implements IQueryHandler<GetStandings> {
  constructor(private readonly snapshots: TournamentSnapshots) {}

  async execute({ caller, id, division, query }: GetStandings): Promise<Refusable<Standings>> {
    const snapshot = await this.snapshots.find(id);
    if (!snapshot?.state.divisions[division - 1]) return refuse('not-found');
    const { afterRound, cards = true, entrant } = query;
    const whole = wholeStandings(snapshot, division, afterRound);
    const audience = audienceAt(snapshot, caller);
    const key = ['some standings', division, whole.rounds, cards, entrant, audience];
    return memoized(snapshot, key, () => ({
      ...whole,
      players: whole.players
        .filter((player) => entrant === undefined || player.entrant === entrant)
        .map((player) => {
          const person = snapshot.entered.get(player.entrant);
          const name = person ? nameFor(person, audience) : player.name;
          return { ...player, name, card: cards ? player.card : [] };
        }),
    }));
  }
}
