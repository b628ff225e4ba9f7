import {
  contestOf,
  type AwardedPrize,
  type PrizePlan,
  type PrizeReport,
  type PrizeWinner,
} from '@istaka/contracts';
import { awardPrizes, type Ranked } from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, Lane, refuse, type Caller, type Refusable } from '../platform/index.js';
import { TournamentSnapshots, audienceAt, type TournamentSnapshot } from '../tournaments/index.js';
import { placesAmong, rankingFor, teamsAmong, type Contests } from './contests.js';
import { fieldOf, highPlaysOf, type Competitor } from './field.js';
import { planOf } from './get-prize-plan.js';

function among(
  field: readonly Competitor[],
  division: number | null,
  category?: string,
): Competitor[] {
  return field.filter(
    (player) =>
      player.division === (division ?? player.division) &&
      (!category || player.categories.includes(category)),
  );
}

function awarded(
  { prizes, limit }: PrizePlan,
  contests: Contests,
  divisions: readonly string[],
): AwardedPrize[] {
  const numberOf = (name?: string): number | null =>
    name === undefined ? null : divisions.indexOf(name) + 1;
  const rankings = new Map<string, Ranked<PrizeWinner>[]>();
  const offers = prizes.map((prize) => {
    const { kind, place, division, category } = prize;
    const contest = contestOf(prize);
    const ranking =
      rankings.get(contest) ??
      rankingFor(kind, among(contests.field, numberOf(division), category), contests);
    rankings.set(contest, ranking);
    return { contest, place, ranking, isFeat: kind !== 'place' };
  });
  const outcomes = awardPrizes(offers, limit);
  return prizes.map((prize, at) => ({
    ...prize,
    winners: outcomes[at]?.winners.map(({ rank, ...winner }) => winner) ?? [],
    passedOver: outcomes[at]?.passedOver ?? [],
    divisionUnknown: numberOf(prize.division) === 0,
  }));
}

/** Who takes each prize as the results stand, with the standings of categories and teams. */
export class GetPrizes extends Query<Refusable<PrizeReport>> {
  constructor(
    readonly caller: Caller | null,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetPrizes)
export class GetPrizesHandler implements IQueryHandler<GetPrizes> {
  private readonly lane = new Lane();

  constructor(
    private readonly database: Database,
    private readonly snapshots: TournamentSnapshots,
  ) {}

  async execute({ caller, id }: GetPrizes): Promise<Refusable<PrizeReport>> {
    const snapshot = await this.snapshots.find(id);
    return snapshot ? this.lane.run(() => this.report(snapshot, caller)) : refuse('not-found');
  }

  private async report(snapshot: TournamentSnapshot, caller: Caller | null): Promise<PrizeReport> {
    const { manager } = this.database;
    const { id, state, divisions } = snapshot;
    const plan = await planOf(manager, id);
    const { categories, prizes, teamSize, limit } = plan;
    const everyone = await fieldOf(manager, snapshot, plan);
    // Before a division's first result, its whole field would share every prize.
    const begun = new Set(
      everyone.filter(({ played }) => played.games > 0).map(({ division }) => division),
    );
    const field = everyone.filter(({ division }) => begun.has(division));
    const wantsPlays = prizes.some(({ kind }) => kind === 'high-word');
    const contests = {
      field,
      highPlays: wantsPlays ? await highPlaysOf(manager, field, plan) : [],
      plannedRounds: state.rules.rounds.length,
      teamSize: teamSize ?? 0,
    };
    const withTeams = divisions.flatMap((name, at) =>
      divisions.length > 1 &&
      prizes.some(({ kind, division }) => kind === 'team' && division === name)
        ? at + 1
        : [],
    );
    const goesByAge = categories.some(({ minAge, maxAge }) => (minAge ?? maxAge) !== undefined);
    const asksAges = goesByAge && audienceAt(snapshot, caller) === 'officials';
    return {
      limit,
      teamSize,
      prizes: awarded(plan, contests, divisions),
      categories: categories
        .flatMap(({ name }) =>
          divisions.map((_, at) => ({
            name,
            division: at + 1,
            players: placesAmong(among(everyone, at + 1, name)),
          })),
        )
        .filter(({ players }) => players.length > 0),
      teams: (teamSize ? [null, ...withTeams] : []).map((division) => ({
        division,
        teams: teamsAmong(among(field, division), contests),
      })),
      ageUnknown: asksAges
        ? everyone.flatMap(({ entrant, age }) => (age === null ? entrant : []))
        : [],
    };
  }
}
