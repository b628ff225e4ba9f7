import type { ReactNode } from 'react';

/** Istaka's own: a tile on its rack. `app/icon.svg` is the same drawing. */
export function Logo({ size }: { size: number }): ReactNode {
  return (
    <svg viewBox="0 0 32 32" width={size} height={size} aria-hidden>
      <rect width="32" height="32" rx="7" fill="#0f6b6b" />
      <rect x="7" y="4.5" width="18" height="20" rx="3" fill="#f8e2ad" />
      <path d="M12 8h8v2h-2.4v7H20v2h-8v-2h2.4v-7H12z" fill="#2b2113" />
      <rect x="4" y="22" width="24" height="5" rx="2" fill="#e2674a" />
    </svg>
  );
}
