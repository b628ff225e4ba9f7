import type { PrizePlan, TournamentStanding } from '@istaka/contracts';
import { nameKey } from '@istaka/lexicon';
import { entryOf, isInCategory, type EntrantFacts, type Feat } from '@istaka/tournament';
import type { EntityManager } from 'typeorm';
import { aliasesAmong, birthYearsOf } from '../people/index.js';
import { bestPlaysIn } from '../ratings/index.js';
import { wholeStandings, type TournamentSnapshot } from '../tournaments/index.js';

/** An entrant with all that a prize can go by. */
export interface Competitor extends Omit<TournamentStanding, keyof EntrantFacts>, EntrantFacts {
  readonly division: number;
  readonly categories: readonly string[];
}

/** Division by division, best first. All who spell a club alike get its first spelling. */
export async function fieldOf(
  manager: EntityManager,
  snapshot: TournamentSnapshot,
  plan: PrizePlan,
): Promise<Competitor[]> {
  const { state, entered } = snapshot;
  const people = [...entered.values()];
  const birthYears = await birthYearsOf(
    manager,
    people.map(({ playerId }) => playerId),
  );
  const clubs = new Map(
    people.toReversed().flatMap(({ club }) => (club ? [[nameKey(club), club]] : [])),
  );
  const spelt = (club: string): string => clubs.get(nameKey(club)) ?? club;
  const categories = plan.categories.map((each) => ({ ...each, clubs: each.clubs?.map(spelt) }));
  const year = Number(state.rules.startsOn.slice(0, 4));

  return state.divisions.flatMap((_, at) =>
    wholeStandings(snapshot, at + 1).players.map((standing) => {
      const born = birthYears.get(standing.playerId);
      const facts = {
        ...standing,
        division: at + 1,
        club: standing.club && spelt(standing.club),
        age: born === undefined ? null : year - born,
        rating: entryOf(state, standing.entrant)?.rating ?? 0,
      };
      const own = categories.filter((category) => isInCategory(facts, category));
      return { ...facts, categories: own.map(({ name }) => name) };
    }),
  );
}

/** From the games whose moves are known, and from what players reported. */
export async function highPlaysOf(
  manager: EntityManager,
  field: readonly Competitor[],
  { words }: PrizePlan,
): Promise<Feat[]> {
  const seats = field.flatMap(({ entrant, playerId, card }) =>
    card.flatMap(({ kind, gameId, round }) =>
      kind === 'game' && gameId ? { entrant, playerId, gameId, round } : [],
    ),
  );
  const plays = await bestPlaysIn(
    manager,
    seats.map(({ gameId }) => gameId),
  );
  const aliases = await aliasesAmong(
    manager,
    plays.map(({ playerId }) => playerId),
  );
  const bySeat = new Map(
    plays.map((play) => [play.gameId + (aliases.get(play.playerId) ?? play.playerId), play]),
  );
  const recorded = seats.flatMap(({ entrant, playerId, gameId, round }) => {
    const play = bySeat.get(gameId + playerId);
    return play?.word ? { entrant, round, word: play.word, value: play.score } : [];
  });
  return [
    ...recorded,
    ...words.map(({ entrant, word, score }) => ({ entrant, word, value: score, round: null })),
  ];
}
