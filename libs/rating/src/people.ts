import type { RatingRules } from './rating-rules.js';

/** The id of each player who was merged away, and the id of the one who remained in the end. */
export type Aliases = ReadonlyMap<string, string>;

/**
 * With merged players replaced by who remained. Null for a game that was paired before a merge and
 * played after it, which has one person in two seats.
 */
export function betweenPeople<Game extends { readonly players: readonly string[] }>(
  game: Game,
  aliases: Aliases,
): Game | null {
  if (!game.players.some((id) => aliases.has(id))) return game;
  const players = game.players.map((id) => aliases.get(id) ?? id);
  return new Set(players).size === players.length ? { ...game, players } : null;
}

/** Of several that were given to one person under different ids, the last one stands. */
export function initialRatingsOfPeople(
  { initialRatings }: RatingRules,
  aliases: Aliases,
): Map<string, number> {
  const ofPeople = new Map<string, number>();
  for (const [id, rating] of initialRatings) {
    const person = aliases.get(id) ?? id;
    if (rating === null) ofPeople.delete(person);
    else ofPeople.set(person, rating);
  }
  return ofPeople;
}
