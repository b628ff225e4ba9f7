import type { Queryable } from '@istaka/event-store';
import { betweenPeople, type Aliases, type Career, type RatedGame } from '@istaka/rating';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { ResultOrder } from '../games/index.js';
import { CAREERS_BEFORE, MERGED_PLAYERS, RATED_RESULTS_FROM } from './rated-results.sql.js';

const BATCH_SIZE = 2000;

export const THE_BEGINNING: ResultOrder = { playedOn: '0001-01-01', recordingNumber: 0 };

/** Null is the beginning. */
export function startOf(day: string | null): ResultOrder {
  return day === null ? THE_BEGINNING : { playedOn: day, recordingNumber: 0 };
}

export interface RatedResult extends RatedGame {
  readonly gameId: string;
}

/** The stored results from `from` up to, but without, `until`. Null means to the very last. */
export interface ResultBatch {
  readonly from: ResultOrder;
  readonly until: ResultOrder | null;
  readonly results: readonly RatedResult[];
}

type UnparsedBatch = Omit<ResultBatch, 'results'> & { readonly batch: string };

export async function readAliases(database: Queryable): Promise<Aliases> {
  return new Map((await MERGED_PLAYERS.run(database)).map(({ id, personId }) => [id, personId]));
}

const resultListSchema = z.array(
  z.tuple([
    z.string(),
    z.string(),
    z.number(),
    z.array(z.string()),
    z.array(z.number()),
    z.string().nullable(),
    z.boolean(),
  ]),
);

function resultsIn(batch: string): RatedResult[] {
  return resultListSchema
    .parse(JSON.parse(batch))
    .map(([gameId, playedOn, recordingNumber, players, places, originId, online]) => ({
      gameId,
      playedOn,
      recordingNumber,
      players,
      places,
      originId,
      online,
    }));
}

/** Together they cover everything from the starting point on, so there is at least one. */
export async function* storedBatches(
  database: Queryable,
  start: ResultOrder,
): AsyncGenerator<ResultBatch> {
  const read = async (from: ResultOrder): Promise<UnparsedBatch> => {
    const [row] = await RATED_RESULTS_FROM.run(database, from, BATCH_SIZE);
    const { batch = '[]', lastDay: playedOn, lastNumber } = row ?? {};
    const until = playedOn ? { playedOn, recordingNumber: (lastNumber ?? 0) + 1 } : null;
    return { from, until, batch };
  };
  let unparsed = await read(start);
  while (unparsed.until) {
    const { from, until, batch } = unparsed;
    // The database reads the next batch while this process parses this one.
    const parsed = nextTurn().then(() => resultsIn(batch));
    [unparsed] = await Promise.all([read(until), parsed]);
    yield { from, until, results: await parsed };
  }
  yield { from: unparsed.from, until: null, results: resultsIn(unparsed.batch) };
}

/** What a rating run reads: the rated results from one point on, and the careers before it. */
export class RatedResults {
  /** Of every player who has come up so far. Null for one who had no rated game. */
  readonly careersBefore = new Map<string, Career | null>();

  constructor(
    readonly database: Queryable,
    protected readonly from: ResultOrder,
    readonly aliases: Aliases,
  ) {}

  async *batches(): AsyncGenerator<ResultBatch> {
    for await (const batch of storedBatches(this.database, this.from))
      yield { ...batch, results: await this.prepare(batch.results) };
  }

  /** Replaces merged players by who remained, and loads everyone's career. */
  async prepare(stored: readonly RatedResult[]): Promise<RatedResult[]> {
    // The database waits for this, and flatMap is slow.
    const [results, players]: [RatedResult[], string[]] = [[], []];
    for (const each of stored) {
      const result = betweenPeople(each, this.aliases);
      if (!result) continue;
      results.push(result);
      players.push(...result.players);
    }
    await this.loadCareers(players);
    return results;
  }

  async loadCareers(playerIds: readonly string[]): Promise<void> {
    const missing = [...new Set(playerIds.filter((id) => !this.careersBefore.has(id)))];
    if (missing.length > 0) await this.readCareers(missing);
  }

  protected async readCareers(playerIds: readonly string[]): Promise<void> {
    const rows = await CAREERS_BEFORE.run(this.database, playerIds, this.from);
    for (const id of playerIds) this.careersBefore.set(id, null);
    for (const { id, ...career } of rows) this.careersBefore.set(id, career);
  }
}
