import type { Role } from '@istaka/contracts';
import type { Caller } from '../../platform/index.js';

export const OFFICIAL_ROLES: readonly Role[] = ['referee', 'director', 'admin'];
export const DIRECTOR_ROLES: readonly Role[] = ['director', 'admin'];

/** Those whom one tournament has named. They need no role, and have no say outside it. */
export interface TournamentStaff {
  readonly director: string;
  readonly assistants: readonly string[];
  readonly referees: readonly string[];
}

type Post = keyof TournamentStaff;

const ANY_POST: readonly Post[] = ['director', 'assistants', 'referees'];

/**
 * For each duty, the roles that carry it everywhere, and the posts that carry it at a tournament.
 * The role of director lets one create tournaments. It gives no say in anyone else's.
 */
const DUTIES = {
  administer: { roles: ['admin'], posts: [] },
  direct: { roles: ['admin'], posts: ['director'] },
  'keep-desk': { roles: ['admin'], posts: ['director', 'assistants'] },
  'work-at-tournament': { roles: ['admin'], posts: ANY_POST },
  referee: { roles: ['referee', 'admin'], posts: ['referees'] },
  officiate: { roles: OFFICIAL_ROLES, posts: ANY_POST },
  'officiate-tournament-or-import': { roles: ['referee', 'admin'], posts: ANY_POST },
} as const satisfies Record<string, { roles: readonly Role[]; posts: readonly Post[] }>;

export type Duty = keyof typeof DUTIES;

/** The one answer to "is this person staff here". Without `staff`, only roles count. */
export function isStaff(caller: Caller | null, duty: Duty, staff?: TournamentStaff): boolean {
  if (!caller) return false;
  const { roles, posts } = DUTIES[duty];
  if (roles.some((role) => caller.roles.includes(role))) return true;
  return posts.some((post) => [staff?.[post]].flat().includes(caller.playerId));
}
