import { contestOf, type Prize, type PrizePlan } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  Database,
  refuse,
  upsertsInto,
  write,
  type Caller,
  type Refusal,
} from '../platform/index.js';
import { StoredTournaments } from '../tournaments/index.js';
import { PrizePlanEntity } from './prize-plan.entity.js';

const PRIZE_PLANS = upsertsInto(PrizePlanEntity);

function fault(reason: string, detail: string, name?: string): Refusal {
  return refuse('wrong-prize-plan', { reason, detail, name });
}

function refusalOfCategories({ categories }: PrizePlan): Refusal | null {
  for (const [at, { name, minAge, maxAge, minRating, maxRating }] of categories.entries()) {
    if (categories.findIndex((other) => other.name === name) < at)
      return fault('category-twice', `Two categories are called ${name}`, name);
    if ((minAge ?? 0) > (maxAge ?? Infinity) || (minRating ?? 0) > (maxRating ?? Infinity))
      return fault('empty-range', `In ${name}, a range ends before it begins`, name);
  }
  return null;
}

function refusalOfPrizes(
  { prizes, categories, teamSize }: PrizePlan,
  divisions: readonly string[],
): Refusal | null {
  const lastPlaces = new Map<string, number>();
  for (const prize of prizes) {
    const { kind, place, division, category } = prize;
    if (division !== undefined && !divisions.includes(division))
      return refuse('unknown-division', { name: division });
    if (category !== undefined && !categories.some(({ name }) => name === category))
      return fault('unknown-category', `No category is called ${category}`, category);
    if (kind === 'team' && teamSize === null)
      return fault('no-team-size', 'A team prize needs the number of members who count');
    if (place <= (lastPlaces.get(contestOf(prize)) ?? 0))
      return fault(
        'places-out-of-order',
        'List the places of one ranking from the first down, each once',
      );
    lastPlaces.set(contestOf(prize), place);
  }
  return null;
}

export class SetPrizePlan extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly plan: PrizePlan,
  ) {
    super();
  }
}

@CommandHandler(SetPrizePlan)
export class SetPrizePlanHandler implements ICommandHandler<SetPrizePlan> {
  constructor(
    private readonly database: Database,
    private readonly stored: StoredTournaments,
  ) {}

  async execute({ caller, id, plan: given }: SetPrizePlan): Promise<Refusal | null> {
    const state = await this.stored.stateFor(caller, id, 'direct');
    if (isRefusal(state)) return state;
    const { divisions } = await this.stored.labels(id);
    const placed = (prize: Prize): Prize =>
      prize.kind === 'place' ? { ...prize, division: prize.division ?? divisions[0] } : prize;
    const plan = { ...given, prizes: given.prizes.map(placed) };
    const named = [
      ...plan.words.map(({ entrant }) => entrant),
      ...plan.categories.flatMap(({ entrants = [] }) => entrants),
    ];
    // The number of a deleted entrant is never given again, so it can stay.
    const strangers = named.filter((entrant) => entrant > state.lastNumber);
    if (strangers.length > 0) return refuse('unknown-entrant', { entrants: strangers });
    const refusal = refusalOfCategories(plan) ?? refusalOfPrizes(plan, divisions);
    if (refusal) return refusal;
    await write(this.database.manager, PRIZE_PLANS.row({ tournamentId: id, plan }));
    return null;
  }
}
