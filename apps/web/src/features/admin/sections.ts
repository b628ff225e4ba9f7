import type { Role } from '@istaka/contracts';

/** Everything that an official can do, and the roles that may. An admin may do all of it. */
export const SECTIONS = {
  tournaments: { href: '/admin/tournaments', roles: ['director'] },
  results: { href: '/admin/results', roles: ['referee', 'director'] },
  disputes: { href: '/disputes', roles: ['referee'] },
  sheets: { href: '/sheets', roles: ['referee', 'director'] },
  upload: { href: '/sheets/upload', roles: ['referee', 'director'] },
  register: { href: '/admin/register', roles: ['referee', 'director'] },
  doubles: { href: '/admin/doubles', roles: ['director'] },
  players: { href: '/admin/players', roles: ['director'] },
  lexicons: { href: '/lexicons', roles: ['director'] },
  imports: { href: '/admin/imports', roles: [] },
  ratingRules: { href: '/rating-rules', roles: [] },
  accounts: { href: '/admin/accounts', roles: [] },
  claims: { href: '/admin/claims', roles: [] },
  site: { href: '/admin/site', roles: [] },
  system: { href: '/admin/system', roles: [] },
  backups: { href: '/admin/backups', roles: [] },
  log: { href: '/admin/log', roles: [] },
  keys: { href: '/admin/keys', roles: [] },
} as const satisfies Record<string, { href: string; roles: readonly Role[] }>;

export type Section = keyof typeof SECTIONS;
