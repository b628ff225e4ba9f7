import type { Hall } from './hall.js';
import { progress } from './report.js';

const DEALT_AT_ONCE = 1000;

/** Plays over HTTP until the hall's database holds that many finished games. */
export async function playUpTo(hall: Hall, total: number): Promise<void> {
  for (;;) {
    const played = await hall.installation.number('SELECT count(*) FROM results');
    if (played >= total) return hall.installation.rest();
    progress(`Playing games: ${String(played)} of ${String(total)}`);
    await hall.finish(await hall.deal(Math.min(DEALT_AT_ONCE, total - played)));
  }
}
