import type { Queryable } from '@istaka/event-store';
import type { Career, RatedResult } from './rating-run.js';
import type { RatingOrder } from '../games/results/results.projection.js';

const BATCH_SIZE = 2000;

// As one JSON value, which is read several times faster than rows with arrays in them.
const RESULTS = `
  SELECT coalesce(json_agg(json_build_array(game_id, played_on, recording_number, players, places)), '[]') AS batch
  FROM (
    SELECT * FROM results WHERE rated AND (played_on, recording_number) >= ($1, $2)
    ORDER BY played_on, recording_number LIMIT ${String(BATCH_SIZE)}
  ) next`;
type StoredResult = [string, string, number, string[], number[]];

const CAREERS = `
  SELECT id, after AS rating, games, wins, to_char(played_on, 'YYYY-MM-DD') AS last_played_on
  FROM unnest($1::uuid[]) AS id, LATERAL (
    SELECT after, games, wins, played_on FROM rating_changes
    WHERE player_id = id AND (played_on, recording_number) < ($2, $3)
    ORDER BY played_on DESC, recording_number DESC LIMIT 1
  ) last`;

/** The stored results from `from` up to, but without, `until`. Null is the end of history. */
export interface Stretch {
  readonly from: RatingOrder;
  readonly until: RatingOrder | null;
  readonly results: readonly RatedResult[];
}

/** What a rating run reads: the rated results from one point on, and the careers before it. */
export class RatedHistory {
  /** Of every player met so far. Null for one who had no rated game. */
  readonly careersBefore = new Map<string, Career | null>();

  private constructor(
    private readonly database: Queryable,
    private readonly from: RatingOrder,
    private readonly aliases: ReadonlyMap<string, string>,
  ) {}

  static async since(database: Queryable, from: RatingOrder): Promise<RatedHistory> {
    const { rows } = await database.query<{ id: string; merged_into: string }>(
      'SELECT id, merged_into FROM players WHERE merged_into IS NOT NULL',
    );
    return new RatedHistory(database, from, new Map(rows.map((row) => [row.id, row.merged_into])));
  }

  /** Together they cover all of history from the starting point, so there is at least one. */
  async *stretches(): AsyncGenerator<Stretch> {
    for (let from: RatingOrder | null = this.from; from;) {
      const values: unknown[] = [from.played_on, from.recording_number];
      const { rows } = await this.database.query<{ batch: StoredResult[] }>(RESULTS, values);
      const stored = (rows[0]?.batch ?? []).map(
        ([game_id, played_on, recording_number, players, places]) => ({
          game_id,
          played_on,
          recording_number,
          players,
          places,
        }),
      );
      const last = stored[BATCH_SIZE - 1];
      const until: RatingOrder | null = last
        ? { played_on: last.played_on, recording_number: last.recording_number + 1 }
        : null;
      yield { from, until, results: await this.admit(stored) };
      from = until;
    }
  }

  /** Makes results ready to rate: merged players become who remained, and everyone is met. */
  async admit(stored: readonly RatedResult[]): Promise<RatedResult[]> {
    const results = stored.flatMap((result) => {
      if (!result.players.some((id) => this.aliases.has(id))) return result;
      const players = result.players.map((id) => this.aliases.get(id) ?? id);
      // A game that was paired before a merge and played after it has one person in two seats.
      return new Set(players).size === players.length ? { ...result, players } : [];
    });
    await this.meet(results.flatMap((result) => result.players));
    return results;
  }

  async meet(playerIds: readonly string[]): Promise<void> {
    const strangers = [...new Set(playerIds.filter((id) => !this.careersBefore.has(id)))];
    if (strangers.length === 0) return;
    const { played_on, recording_number } = this.from;
    const { rows } = await this.database.query<Career & { id: string }>(CAREERS, [
      strangers,
      played_on,
      recording_number,
    ]);
    for (const id of strangers) this.careersBefore.set(id, null);
    for (const { id, ...career } of rows) this.careersBefore.set(id, career);
  }
}
