import type { Queryable } from '@istaka/event-store';
import { select } from '../platform/database/database.js';
import { idFrom } from '../platform/keys/node-cryptography.js';
import type { HistoryGame } from './results-file.js';
import type { NameMatches } from './imported-names.js';
import { ratedAlready } from '../games/identity/rated-already.js';
import { importedBeforeRenaming } from '../games/identity/renamed-games.js';

export const BATCH_SIZE = 500;

/**
 * For each game id, the id to import it under, or null where it is already there.
 * A game of a withdrawn import stays in the log, so importing it again takes a further id.
 */
export async function vacantIds(
  database: Queryable,
  ids: readonly string[],
): Promise<(string | null)[]> {
  const taken = await select<{ id: string; withdrawn: boolean | null }>(
    database,
    `SELECT id, status = 'void' AND view ->> 'voidReason' = 'withdrawn' AS withdrawn FROM games WHERE id = ANY($1)`,
    [ids],
  );
  const withdrawn = taken.filter((game) => game.withdrawn).map((game) => game.id);
  const successors =
    withdrawn.length > 0
      ? await vacantIds(
          database,
          withdrawn.map((id) => idFrom(`${id} again`)),
        )
      : [];
  const replacements = new Map<string, string | null>(taken.map(({ id }) => [id, null]));
  withdrawn.forEach((id, at) => replacements.set(id, successors[at] ?? null));
  return ids.map((id) => (replacements.has(id) ? (replacements.get(id) ?? null) : id));
}

/** Closes an import's stage, and has ratings worked out again from its first game, both at once. */
export async function finishStage(
  database: Queryable,
  importId: string,
  from: 'importing' | 'withdrawing',
): Promise<void> {
  await database.query(
    `WITH stale AS (
       INSERT INTO stale_ratings SELECT played_on, recording_number FROM results
       WHERE origin_id = $1::uuid::text ORDER BY 1, 2 LIMIT 1
     ), job AS (INSERT INTO outbox (job, payload) VALUES ('rate-games', '{}'))
     UPDATE result_imports SET stage = $3, file = NULL WHERE id = $1 AND stage = $2`,
    [importId, from, from === 'importing' ? 'done' : 'withdrawn'],
  );
}

/** Tells the games of a file that are there already under other ids, and are therefore left out. */
export async function knownOtherwise(
  database: Queryable,
  games: readonly HistoryGame[],
  { settled, candidates }: NameMatches,
): Promise<(game: HistoryGame) => boolean> {
  const bearers = new Map(settled);
  for (const [name, [id, other]] of candidates) if (id && !other) bearers.set(name, id);
  const among = { days: games.map(({ day }) => day), players: [...bearers.values()] };
  const tests = [
    await ratedAlready(database, 'tournament', among),
    await importedBeforeRenaming(database, among),
  ];
  return (game) => {
    const players = game.names.map((name) => bearers.get(name) ?? '');
    return tests.some((isKnown) => isKnown({ players, ...game }));
  };
}
