import type { Standing } from '../../standings/standings.js';
import { canCatch } from '../gibson.js';
import type { RaceStatus, Runner } from './race.js';
import { simulateEndings, type Outlook } from './simulation.js';

/** A place is within reach of whoever takes it, or a better one, in this share of the endings. */
const HOPE = 0.01;

/** What each player can still win. What is certain is counted; what is likely is simulated. */
export function runnersOf(
  ranked: readonly Standing[],
  prizes: number,
  outlook: Outlook,
): { runners: Runner[]; runs: number } {
  const rounds = outlook.roundsLeft + outlook.open.rounds;
  const catches = (chaser: Standing, leader: Standing): boolean =>
    canCatch(chaser, leader, outlook.swing, rounds);
  const inPrizes = ranked.slice(0, prizes);
  const nearestChasers = inPrizes.map((leader, at) =>
    ranked.findIndex((chaser, below) => below > at && catches(chaser, leader)),
  );
  const isSettled = (one: Standing, at: number): boolean =>
    nearestChasers[at] === -1 &&
    at < ranked.length - 1 &&
    !ranked.slice(0, at).some((leader) => catches(one, leader));

  const settled = new Set(inPrizes.filter(isSettled));
  const openPlaces = inPrizes.flatMap((one, at) => (settled.has(one) ? [] : at));
  const racing = ranked.filter((one) => !settled.has(one));
  const { runs, finishes } = simulateEndings(racing, openPlaces.length, outlook);
  // For each player and prize place, the share of endings with that place or a better one.
  const shares = ranked.map((one, at) => {
    let times = 0;
    return inPrizes.map((_, place) => {
      if (settled.has(one)) return Number(place >= at);
      times += finishes.get(one.player)?.[openPlaces.indexOf(place)] ?? 0;
      return times / runs;
    });
  });
  // A place is open to everyone down to the lowest who reaches it, so luck in the simulation never
  // favours a worse record. Its nearest chaser keeps a shot at it, however unlikely.
  const lowestInReach = nearestChasers.map((chaser, place) =>
    Math.max(
      place,
      chaser,
      shares.findLastIndex((own) => (own[place] ?? 0) >= HOPE),
    ),
  );

  const runners = ranked.map((one, at): Runner => {
    const isOut = at >= prizes && !inPrizes.some((leader) => catches(one, leader));
    const best = isOut ? -1 : lowestInReach.findIndex((lowest) => lowest >= at);
    const unsettled: RaceStatus = isOut ? 'out' : best < 0 ? 'long-shot' : 'contender';
    return {
      player: one.player,
      wins: one.wins,
      place: at + 1,
      status: settled.has(one) ? 'gibsonized' : unsettled,
      bestPlace: best < 0 ? null : best + 1,
      first: inThousandths(shares[at]?.[0]),
      prize: inThousandths(shares[at]?.at(-1)),
    };
  });
  return { runners, runs };
}

function inThousandths(share = 0): number {
  return Math.round(1000 * share) / 1000;
}
