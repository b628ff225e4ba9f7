import type { CurrentSession, Role } from '@istaka/contracts';
import type { Messages } from 'next-intl';
import { hasRole } from '../features/accounts/index.js';

export interface NavigationEntry {
  readonly href: string;
  readonly label: keyof Messages['navigation'];
  /** In the header, or in the menu of whoever is logged in. */
  readonly place: 'main' | 'account';
  /** Shown only to those of whom this holds. */
  readonly offered?: (session: CurrentSession) => boolean;
}

const holds =
  (...roles: Role[]) =>
  ({ account }: CurrentSession): boolean =>
    hasRole(account, ...roles);

const NAVIGATION: readonly NavigationEntry[] = [
  { href: '/lobby', label: 'play', place: 'main' },
  { href: '/games', label: 'games', place: 'main' },
  { href: '/tournaments', label: 'tournaments', place: 'main' },
  { href: '/leaderboard', label: 'leaderboard', place: 'main' },
  { href: '/disputes', label: 'disputes', place: 'main' },
  { href: '/judge', label: 'judge', place: 'main' },
  { href: '/how-to-play', label: 'howToPlay', place: 'main' },
  {
    href: '/account',
    label: 'account',
    place: 'account',
    offered: ({ account }) => !account?.guest,
  },
  { href: '/admin', label: 'admin', place: 'account', offered: ({ may }) => may.officiate },
  { href: '/sheets', label: 'sheets', place: 'account', offered: holds('referee', 'director') },
  { href: '/lexicons', label: 'lexicons', place: 'account', offered: holds('director') },
];

export function entriesFor(
  session: CurrentSession | undefined,
  place: NavigationEntry['place'],
): NavigationEntry[] {
  return NAVIGATION.filter(
    (entry) => entry.place === place && (!entry.offered || (session && entry.offered(session))),
  );
}

/** The entry that is the longest prefix of a path. */
export function entryAt(path: string): NavigationEntry | undefined {
  return NAVIGATION.filter(({ href }) => `${path}/`.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length)
    .at(0);
}
