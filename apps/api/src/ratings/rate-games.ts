import { defineTable, writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { isDeepStrictEqual } from 'node:util';
import type { PoolClient } from 'pg';
import { Database, select } from '../database/database.js';
import { readFact, takeLock, writeFact } from '../database/installation.js';
import { Settings } from '../settings.js';
import { RatingRun, THE_BEGINNING, type Career, type RatingChangeRow } from './rating-run.js';
import type { RatingOrder } from './results.projection.js';

const RATING_CHANGES = defineTable<RatingChangeRow>('rating_changes', [
  'player_id',
  'played_on',
  'recording_number',
  'game_id',
  'before',
  'after',
  'k',
  'expected',
  'actual',
  'games',
  'wins',
]);
const RATINGS = defineTable<Career & { player_id: string }>('ratings', [
  'player_id',
  'rating',
  'games',
  'wins',
  'last_played_on',
]);

const CORRECTIONS = defineTable<{ player_id: string; before: number; after: number }>(
  'rating_corrections',
  ['player_id', 'before', 'after'],
);
const NOTICEABLE = 0.5;

/** Brings ratings into line with the results: those that are stale, or with `afresh` all of them. */
export class RateGames extends Command<void> {
  constructor(readonly afresh = false) {
    super();
  }
}

@CommandHandler(RateGames)
export class RateGamesHandler implements ICommandHandler<RateGames> {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  execute({ afresh }: RateGames): Promise<void> {
    // One transaction, so that no reader sees a half re-rated leaderboard.
    return this.database.transaction(async (client) => {
      await takeLock(client, 'ratings');
      const stale = await this.claimStalePoint(client);
      const { ratingPolicy } = this.settings;
      if (afresh || !isDeepStrictEqual(await readFact(client, 'rating-policy'), ratingPolicy)) {
        await writeFact(client, 'rating-policy', ratingPolicy);
        await this.rateFrom(client, THE_BEGINNING);
        await client.query(
          'DELETE FROM ratings WHERE NOT EXISTS (SELECT FROM rating_changes WHERE player_id = ratings.player_id)',
        );
      } else if (stale) {
        await this.rateFrom(client, stale);
      }
    });
  }

  private async claimStalePoint(client: PoolClient): Promise<RatingOrder | undefined> {
    const [earliest] = await select<RatingOrder>(
      client,
      `WITH claimed AS (DELETE FROM stale_ratings RETURNING *)
       SELECT to_char(played_on, 'YYYY-MM-DD') AS played_on, recording_number::float8 AS recording_number
       FROM claimed ORDER BY 1, 2 LIMIT 1`,
    );
    return earliest;
  }

  private async rateFrom(client: PoolClient, from: RatingOrder): Promise<void> {
    const run = new RatingRun(client, this.settings.ratingPolicy, from);
    const undone = await select<{ player_id: string }>(
      client,
      `WITH undone AS (
         DELETE FROM rating_changes WHERE (played_on, recording_number) >= ($1, $2) RETURNING player_id
       ) SELECT DISTINCT player_id FROM undone`,
      [from.played_on, from.recording_number],
    );
    // A player whose later games are all void now must fall back to the rating before them.
    await run.meet(undone.map((row) => row.player_id));
    for await (const results of run.storedResults()) {
      const changes = await run.rate(results);
      await writeRows(
        client,
        changes.map((change) => RATING_CHANGES.row(change)),
      );
    }

    await this.replaceRatings(client, run.standings);
  }

  private async replaceRatings(
    client: PoolClient,
    careers: ReadonlyMap<string, Career>,
  ): Promise<void> {
    const earlier = await select<{
      player_id: string;
      rating: number;
      games: number;
      has_account: boolean;
    }>(
      client,
      `DELETE FROM ratings WHERE player_id = ANY($1) RETURNING player_id, rating, games,
         EXISTS (SELECT FROM accounts WHERE accounts.player_id = ratings.player_id) AS has_account`,
      [[...careers.keys()]],
    );
    // A rating that moved without a further game was corrected, and its owner is told.
    const corrections = earlier.flatMap(({ player_id, rating: before, games, has_account }) => {
      const now = careers.get(player_id);
      const corrected =
        has_account && now && now.games <= games && Math.abs(now.rating - before) >= NOTICEABLE;
      return corrected ? [CORRECTIONS.row({ player_id, before, after: now.rating })] : [];
    });
    const rated = [...careers].filter(([, { games }]) => games > 0);
    await writeRows(client, [
      ...rated.map(([player_id, career]) => RATINGS.row({ player_id, ...career })),
      ...corrections,
    ]);
  }
}
