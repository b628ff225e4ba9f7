import type { RatingMove } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { aliasesAmong } from '../players/aliases.js';
import { Settings } from '../settings.js';
import { RatingRun, type RatedResult } from './rating-run.js';
import type { Result } from './results.projection.js';

function byRatingOrder(a: RatedResult, b: RatedResult): number {
  return a.played_on.localeCompare(b.played_on) || a.recording_number - b.recording_number;
}

@Injectable()
export class RatingForecast {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  /** Whose ratings would move, the most first, if a game's result were `changed`. Nothing is stored. */
  async movesIf(changed: Result): Promise<RatingMove[]> {
    const newRun = (): RatingRun =>
      new RatingRun(this.database.pool, this.settings.ratingPolicy, changed);
    // Both are worked out here, since the stored ratings may be waiting for their job.
    const [asItIs, asItWouldBe] = [newRun(), newRun()];
    const aliases = await aliasesAmong(this.database.pool, changed.players);
    const players = changed.players.map((id) => aliases.get(id) ?? id);
    await asItIs.meet(players);
    await asItWouldBe.meet(players);
    if (changed.rated) await asItWouldBe.rate([changed]);
    for await (const results of asItIs.storedResults()) {
      await asItIs.rate(results);
      await asItWouldBe.rate(results.filter((result) => byRatingOrder(result, changed) !== 0));
    }
    return [...asItIs.standings]
      .map(([playerId, { rating: before }]) => {
        return { playerId, before, after: asItWouldBe.standings.get(playerId)?.rating ?? before };
      })
      .filter(({ before, after }) => Math.abs(after - before) >= 0.005)
      .sort((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before));
  }
}
