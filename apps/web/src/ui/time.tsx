import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';

const DAY = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const HOUR = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
const FORMATS = {
  day: DAY,
  minute: { ...DAY, ...HOUR },
  second: { ...DAY, ...HOUR, second: '2-digit' },
} as const;

/** An ISO time in the installation's time zone, or an ISO day as it stands. */
export function Time({
  value,
  to = 'minute',
}: {
  value: string;
  to?: keyof typeof FORMATS;
}): ReactNode {
  const options = value.includes('T') ? FORMATS[to] : { ...DAY, timeZone: 'UTC' };
  // Node and browsers punctuate dates a little differently.
  return (
    <time dateTime={value} suppressHydrationWarning>
      {useFormatter().dateTime(new Date(value), options)}
    </time>
  );
}
