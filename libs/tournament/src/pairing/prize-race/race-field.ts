import type { PlayerId } from '../../division.js';
import type { AreClubmates } from '../clubmates.js';
import { startsOwedToBoth } from '../field.js';
import { timesMet, type History } from '../history.js';
import type { Field } from '../matching.js';
import type { RaceStatus, Runner } from './race.js';

// Each is dearer than the most that those below it cost at one table.
const WRONG_BYE = 2 ** 46;
const GIBSON_MEETS_CONTENDER = 2 ** 45;
const MISMATCH = 2 ** 40;
const REPEAT = 2 ** 31;
const CLUBMATES = 2 ** 22;
const RANK_GAP = 4;
const WIDEST_GAP = 2 ** 18;

/** The Gibsonized come next to the best of those who are out, or last if nobody is. */
const SLOT_ORDER: readonly RaceStatus[] = ['contender', 'long-shot', 'gibsonized', 'out'];

export function inSlotOrder(runners: readonly Runner[]): Runner[] {
  return SLOT_ORDER.flatMap((status) => runners.filter((runner) => runner.status === status));
}

/** Whether the lower of two contenders can take the higher's place, or any prize if that has none. */
export function isThreat(lower: Runner, higher: Runner, prizes: number): boolean {
  return (lower.bestPlace ?? Infinity) <= Math.min(higher.place, prizes);
}

export interface RaceSetting {
  readonly prizes: number;
  readonly history: History;
  readonly areClubmates: AreClubmates;
  readonly mayHaveBye: ReadonlySet<PlayerId>;
}

/** Prices each pair of these players, who are in slot order, and the bye if they are odd. */
export function raceFieldOf(
  slots: readonly Runner[],
  { prizes, history, areClubmates, mayHaveBye }: RaceSetting,
): Field {
  const stakesCost = (one: Runner, other: Runner): number => {
    if (one.status === 'long-shot') return other.status === 'gibsonized' ? MISMATCH : 0;
    if (one.status !== 'contender') return 0;
    if (other.status === 'contender') return isThreat(other, one, prizes) ? 0 : MISMATCH;
    // If a contender must have the easier game, it is not one who holds a prize place.
    const easyGame = MISMATCH * (2 + Math.min(Math.max(0, prizes + 1 - one.place), 24));
    return other.status === 'gibsonized' ? GIBSON_MEETS_CONTENDER + easyGame : easyGame;
  };
  const gapCost = (one: Runner, other: Runner, slotsApart: number): number => {
    const isForPrize = one.status === 'contender' && one.place <= prizes;
    return isForPrize && other.status !== 'gibsonized'
      ? (other.place - one.place) ** 3
      : slotsApart ** 2;
  };
  const meetings = (one: Runner, other: Runner): number =>
    timesMet(history(one.player), other.player);

  return {
    size: slots.length + (slots.length % 2),
    endsInBye: slots.length % 2 === 1,
    isRepeat(a, b) {
      const [one, other] = [slots[a], slots[b]];
      if (!one) return false;
      // Contenders often must meet again, and looking further down would not change that.
      return other
        ? one.status !== 'contender' && meetings(one, other) > 0
        : !mayHaveBye.has(one.player);
    },
    areClubmates: (a, b) => areClubmates(slots[a]?.player, slots[b]?.player),
    areLevel: (a, b) => slots[a]?.status === 'out' && slots[a].wins === slots[b]?.wins,
    cost(a, b) {
      const [one, other] = [slots[a], slots[b]];
      if (!one) return 0;
      if (!other) {
        const fromLast = RANK_GAP * Math.min((2 * (b - a - 1)) ** 2, WIDEST_GAP);
        return mayHaveBye.has(one.player) ? fromLast : WRONG_BYE;
      }
      return (
        stakesCost(one, other) +
        REPEAT * (2 ** Math.min(meetings(one, other), 8) - 1) +
        CLUBMATES * Number(areClubmates(one.player, other.player)) +
        RANK_GAP * Math.min(gapCost(one, other, b - a), WIDEST_GAP) +
        Math.min(startsOwedToBoth(history(one.player), history(other.player)), RANK_GAP - 1)
      );
    },
  };
}
