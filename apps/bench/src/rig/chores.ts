import type { Hall } from './hall.js';
import { placementRate, placementRateIn } from './load.js';
import { atLeast, type Row } from './report.js';
import { inTurn } from './statistics.js';

const GAMES_A_ROUND = 224;

interface Chore {
  /** Asked as the round ends: work that was over by then would prove nothing. */
  isRunning(): boolean | Promise<boolean>;
  end(): Promise<unknown>;
}

/** Placements a second during some other work, which must reach `share` of those without it. */
export async function whileRunning(
  work: string,
  hall: Hall,
  rounds: number,
  begin: (round: number) => Promise<Chore>,
  share = 0.5,
): Promise<Row> {
  const { client } = hall.installation;
  await hall.finish(await hall.deal(GAMES_A_ROUND / 2));
  const rates = await inTurn(rounds, {
    baseline: async () => placementRateIn(hall, await hall.deal(GAMES_A_ROUND)),
    async own(round) {
      const scripts = await hall.deal(GAMES_A_ROUND);
      const chore = await begin(round);
      const rate = await placementRate(client, scripts);
      if (!(await chore.isRunning())) throw new Error(`${work}: the work ended before the round`);
      await chore.end();
      await hall.finish(scripts);
      return rate;
    },
  });
  return atLeast(share, { work, unit: '/s', ...rates });
}
