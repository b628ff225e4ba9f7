import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';

const DAY = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const HOUR = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
const FORMATS = {
  day: DAY,
  minute: { ...DAY, ...HOUR },
  second: { ...DAY, ...HOUR, second: '2-digit' },
} as const;

type Precision = keyof typeof FORMATS;

/** Words an ISO time in the installation's time zone, or an ISO day as it stands. */
export function useTimeText(): (value: string, to?: Precision) => string {
  const format = useFormatter();
  return (value, to = 'minute') =>
    format.dateTime(
      new Date(value),
      value.includes('T') ? FORMATS[to] : { ...DAY, timeZone: 'UTC' },
    );
}

export function Time({ value, to }: { value: string; to?: Precision }): ReactNode {
  // Node and browsers punctuate dates a little differently.
  return (
    <time dateTime={value} suppressHydrationWarning>
      {useTimeText()(value, to)}
    </time>
  );
}
