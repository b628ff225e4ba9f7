import type { ReactNode } from 'react';

/** A value, or the old one and the new. */
export function FromTo({ from, to }: Record<'from' | 'to', string | number>): ReactNode {
  if (from === to) return to;
  return (
    <>
      <span className="muted">{from} →</span> <strong>{to}</strong>
    </>
  );
}
