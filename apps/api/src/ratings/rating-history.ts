import type { RatedGame, RatingHistory } from '@istaka/rating';
import type { EntityManager } from 'typeorm';
import { connectionOf } from '../platform/index.js';
import { THE_BEGINNING, readAliases, storedBatches } from './rated-results.js';
import { readRatingRules } from './rules/stored-rules.js';

/** It takes many statements, so they agree only in a transaction that is REPEATABLE READ. */
export async function readRatingHistory(manager: EntityManager): Promise<RatingHistory> {
  const connection = connectionOf(manager);
  const games: RatedGame[] = [];
  for await (const { results } of storedBatches(connection, THE_BEGINNING)) games.push(...results);
  return { games, aliases: await readAliases(connection), rules: await readRatingRules(manager) };
}
