import { defineTable, writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { PoolClient } from 'pg';
import { Database, select } from '../platform/database/database.js';
import { readFact, takeLock, writeFact } from '../platform/database/installation.js';
import { Pace } from '../platform/database/throttle.js';
import { Settings } from '../app/settings.js';
import { RatedHistory } from './rated-results.js';
import { replacingChanges } from './rating-changes.sql.js';
import { RatingRun, type Career } from './rating-run.js';
import type { RatingOrder } from '../games/results/results.projection.js';

const THE_BEGINNING: RatingOrder = { played_on: '0001-01-01', recording_number: 0 };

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
    // Just after an import the planner knows nothing, and would scan all changes for each stretch.
    await client.query('SET LOCAL enable_seqscan = off; SET LOCAL jit = off');
    const history = await RatedHistory.since(client, from);
    const run = new RatingRun(this.settings.ratingPolicy, history.careersBefore);
    const pace = new Pace(client);
    let store: ReturnType<typeof replacingChanges> = () => Promise.resolve([]);
    for await (const stretch of history.stretches()) {
      // The database stores one stretch while this process rates the next.
      const [unseated, next] = await Promise.all([
        store(client),
        nextTurn().then(() => replacingChanges(stretch, run.rate(stretch.results))),
      ]);
      // A player whose later games are all void now must fall back to the rating before them.
      await history.meet(unseated);
      store = next;
      if (stretch.until) await pace.giveWay();
    }
    await history.meet(await store(client));

    const players = [...history.careersBefore.keys()];
    await this.replaceRatings(client, new Map(players.map((id) => [id, run.careerOf(id)])));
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
