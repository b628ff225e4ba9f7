const STEPS = [10, 20, 50, 100, 200, 500];
const MOST_BANDS = 5;

/** Round ratings, from the lowest up, that enclose all of these. There are always two or more. */
export function gridOf(ratings: readonly number[]): number[] {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const bands = (step: number): number => Math.floor(high / step) + 1 - Math.floor(low / step);
  const step = STEPS.find((each) => bands(each) <= MOST_BANDS) ?? 1000;
  return Array.from({ length: bands(step) + 1 }, (_, at) => (Math.floor(low / step) + at) * step);
}

/** Where a value lies between two others, in percent. */
export function percentOf(value: number, from: number, to: number): number {
  return Number((((value - from) / (to - from)) * 100).toFixed(2));
}
