import type { CurrentSession, OwnSession } from '@istaka/contracts';
import type { List, Resource } from '../../api/resource.js';

export const currentSession: Resource<CurrentSession> = { path: '/sessions/current' };
export const mySessions: List<OwnSession> = { path: '/sessions' };
