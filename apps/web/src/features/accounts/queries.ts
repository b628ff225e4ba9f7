import type { CurrentSession } from '@istaka/contracts';
import type { Resource } from '../../api/resource.js';

export const currentSession: Resource<CurrentSession> = { path: '/sessions/current' };
