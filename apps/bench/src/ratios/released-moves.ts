import { setTimeout as sleep } from 'node:timers/promises';
import { Checkout, FIRST_RELEASE } from '../rig/checkout.js';
import { Hall } from '../rig/hall.js';
import { Installation } from '../rig/installation.js';
import { placementRateIn } from '../rig/load.js';
import { atLeast, atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, median, millisecondsOf } from '../rig/statistics.js';

const LONE_GAMES = 24;
const PAUSE_MS = 5;
const GAMES_A_ROUND = 200;

/** Each hall's median, when they take turns move by move and no two moves overlap. */
async function loneMilliseconds(halls: readonly Hall[]): Promise<number[]> {
  const sides = await Promise.all(
    halls.map(async (hall) => ({
      client: hall.installation.client,
      moves: (await hall.deal(LONE_GAMES)).flatMap(({ moves }) => moves),
      times: [] as number[],
    })),
  );
  while (sides.every(({ moves }) => moves.length > 0)) {
    for (const { client, moves, times } of sides) {
      for (const { call } of moves.splice(0, 1))
        times.push(await millisecondsOf(() => client.send(call)));
      // What follows a move, such as its notice, must not count against the other side.
      await sleep(PAUSE_MS);
    }
  }
  return sides.map(({ times }) => median(times));
}

/** Shared commits must not be paid for by a player who moves alone. */
export async function releasedMoves(rig: Rig): Promise<Row[]> {
  const { istaka } = await Checkout.built(rig.folder, FIRST_RELEASE);
  const installation = await Installation.start(await rig.emptyDatabase('released'), istaka);
  try {
    const [hall, released] = [await rig.play(), await Hall.open(installation)];
    // First, so that both are warm for the lone moves.
    const rates = await inTurn(rig.scale.rounds, {
      own: async () => placementRateIn(hall, await hall.deal(GAMES_A_ROUND)),
      baseline: async () => placementRateIn(released, await released.deal(GAMES_A_ROUND)),
    });
    const [own = NaN, baseline = NaN] = await loneMilliseconds([hall, released]);
    return [
      atLeast(1, { work: 'Placements in 50 games at once, beside 0.1.0', unit: '/s', ...rates }),
      atMost(1, { work: 'A lone move, beside 0.1.0', unit: 'ms', own, baseline }),
    ];
  } finally {
    await installation.stop();
  }
}
