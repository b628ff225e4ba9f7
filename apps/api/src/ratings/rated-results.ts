import type { Queryable } from '@istaka/event-store';
import type { ResultOrder } from '../games/index.js';
import { CAREERS_BEFORE, MERGED_PLAYERS, RATED_RESULTS_FROM } from './rated-results.sql.js';
import type { Career, RatedResult } from './rating-run.js';

const BATCH_SIZE = 2000;

/** The stored results from `from` up to, but without, `until`. Null means to the very last. */
export interface ResultBatch {
  readonly from: ResultOrder;
  readonly until: ResultOrder | null;
  readonly results: readonly RatedResult[];
}

/** What a rating run reads: the rated results from one point on, and the careers before it. */
export class RatedResults {
  /** Of every player who has come up so far. Null for one who had no rated game. */
  readonly careersBefore = new Map<string, Career | null>();

  private constructor(
    private readonly database: Queryable,
    private readonly from: ResultOrder,
    private readonly aliases: ReadonlyMap<string, string>,
  ) {}

  static async since(database: Queryable, from: ResultOrder): Promise<RatedResults> {
    const merged = await MERGED_PLAYERS.run(database);
    return new RatedResults(
      database,
      from,
      new Map(merged.map(({ id, personId }) => [id, personId])),
    );
  }

  /** Together they cover everything from the starting point on, so there is at least one. */
  async *batches(): AsyncGenerator<ResultBatch> {
    for (let from: ResultOrder | null = this.from; from;) {
      const [row] = await RATED_RESULTS_FROM.run(this.database, from, BATCH_SIZE);
      const stored: RatedResult[] = (row?.batch ?? []).map(
        ([gameId, playedOn, recordingNumber, players, places]) => ({
          gameId,
          playedOn,
          recordingNumber,
          players,
          places,
        }),
      );
      const last = stored[BATCH_SIZE - 1];
      const until: ResultOrder | null = last
        ? { playedOn: last.playedOn, recordingNumber: last.recordingNumber + 1 }
        : null;
      yield { from, until, results: await this.prepare(stored) };
      from = until;
    }
  }

  /** Replaces merged players by who remained, and loads everyone's career. */
  async prepare(stored: readonly RatedResult[]): Promise<RatedResult[]> {
    const results = stored.flatMap((result) => {
      if (!result.players.some((id) => this.aliases.has(id))) return result;
      const players = result.players.map((id) => this.aliases.get(id) ?? id);
      // A game that was paired before a merge and played after it has one person in two seats.
      return new Set(players).size === players.length ? { ...result, players } : [];
    });
    await this.loadCareers(results.flatMap((result) => result.players));
    return results;
  }

  async loadCareers(playerIds: readonly string[]): Promise<void> {
    const missing = [...new Set(playerIds.filter((id) => !this.careersBefore.has(id)))];
    if (missing.length === 0) return;
    const rows = await CAREERS_BEFORE.run(this.database, missing, this.from);
    for (const id of missing) this.careersBefore.set(id, null);
    for (const { id, ...career } of rows) this.careersBefore.set(id, career);
  }
}
