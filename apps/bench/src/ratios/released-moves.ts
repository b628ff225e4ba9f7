import { Checkout, FIRST_RELEASE } from '../rig/checkout.js';
import { Hall } from '../rig/hall.js';
import { Installation } from '../rig/installation.js';
import { placementRate } from '../rig/load.js';
import { atLeast, atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, median, millisecondsOf } from '../rig/statistics.js';

const LONE_GAMES = 8;
const GAMES_A_ROUND = 200;

/** The median, when each move waits for the answer to the one before. */
async function loneMilliseconds(hall: Hall): Promise<number> {
  const times: number[] = [];
  for (const { moves } of await hall.deal(LONE_GAMES)) {
    for (const { call } of moves)
      times.push(await millisecondsOf(() => hall.installation.client.send(call)));
  }
  await hall.installation.idle();
  return median(times);
}

async function rateOf(hall: Hall): Promise<number> {
  const scripts = await hall.deal(GAMES_A_ROUND);
  const rate = await placementRate(hall.installation.client, scripts);
  await hall.finish(scripts);
  return rate;
}

/** Shared commits must not be paid for by a player who moves alone. */
export async function releasedMoves(rig: Rig): Promise<Row[]> {
  const { istaka } = await Checkout.built(rig.folder, FIRST_RELEASE);
  const installation = await Installation.start(await rig.emptyDatabase('released'), istaka);
  try {
    const [hall, released] = [await rig.play(), await Hall.open(installation)];
    const both = (measure: typeof rateOf): Promise<{ own: number; baseline: number }> =>
      inTurn(rig.scale.rounds, { own: () => measure(hall), baseline: () => measure(released) });
    // First, so that both are warm for the lone moves.
    const rates = await both(rateOf);
    const lone = await both(loneMilliseconds);
    return [
      atLeast(1, { work: 'Placements in 50 games at once, beside 0.1.0', unit: '/s', ...rates }),
      atMost(1, { work: 'A lone move, beside 0.1.0', unit: 'ms', ...lone }),
    ];
  } finally {
    await installation.stop();
  }
}
