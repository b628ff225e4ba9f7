/** The nearest-rank percentile, with `share` between 0 and 1. */
export function percentile(values: readonly number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);
export const p95 = (values: readonly number[]): number => percentile(values, 0.95);

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Milliseconds of this process's own time on the processor, which others hardly change. */
export function processorStopwatch(): () => number {
  const start = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  };
}

export async function processorMillisecondsOf(work: () => unknown): Promise<number> {
  const elapsed = processorStopwatch();
  await work();
  return elapsed();
}

/** Each contender's median. They take turns, so that a drift in the machine's speed hits all alike. */
export async function inTurn<Name extends string>(
  rounds: number,
  contenders: Record<Name, (round: number) => Promise<number>>,
): Promise<Record<Name, number>> {
  const runs = Object.entries<(round: number) => Promise<number>>(contenders).map(
    ([name, measure]) => ({ name, measure, figures: [] as number[] }),
  );
  for (let round = 0; round < rounds; round++) {
    for (const { measure, figures } of runs) figures.push(await measure(round));
  }
  const medians = runs.map(({ name, figures }) => [name, median(figures)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
