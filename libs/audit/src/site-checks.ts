import { POOLS } from '@istaka/rating';
import type { Suspicions } from './comparing.js';
import { listOfGames, pageOfGame } from './games.js';
import type { Ledger } from './ledger.js';
import { listOfLists, pagesOfLists } from './lists.js';
import type { LogCopy } from './log-copy.js';
import type { Patience } from './patience.js';
import { CannotAudit } from './problems.js';
import type { OnProgress } from './progress.js';
import { leaderboard, pageOfPlayer } from './rankings.js';
import type { Site } from './site.js';
import { allStandings, listOfTournaments } from './standings.js';

/** On a site that is never still, a difference counts once it has outlasted this many looks. */
const MOST_LOOKS = 4;

export async function compareSite(
  site: Site,
  ledger: Ledger,
  openedGames: readonly string[],
  suspicions: Suspicions,
  onProgress: OnProgress,
): Promise<void> {
  await suspicions.look('rankings', [
    ...[null, ...POOLS].map((pool) => leaderboard(site, ledger, pool)),
    ...allStandings(site, ledger),
    listOfTournaments(site, ledger),
    ...pagesOfLists(site, ledger),
    listOfLists(site, ledger),
    ...ledger.playerIds().map((id) => pageOfPlayer(site, ledger, id)),
    ...openedGames.map((id) => pageOfGame(site, ledger, id)),
  ]);
  await suspicions.look('games', [listOfGames(site, ledger, onProgress)]);
}

/** Leaves only the suspicions that the site's own progress does not explain. */
export async function confirm(
  suspicions: Suspicions,
  log: LogCopy,
  patience: Patience,
): Promise<void> {
  for (let look = 1; suspicions.problems.length > 0; look++) {
    const isUpToDate = await patience.untilUpToDate();
    const hasGrown = await log.catchUp();
    suspicions.judgeAgain();
    if (suspicions.problems.length === 0) return;
    if (!isUpToDate) {
      throw new CannotAudit(
        'it differs from its log, and says that it is still working. Try again later',
      );
    }
    // The first look may have come while ratings were behind a log that had stopped growing.
    if (suspicions.obstacle || look === MOST_LOOKS || (look > 1 && !hasGrown)) return;
    await suspicions.lookAgain();
  }
}
