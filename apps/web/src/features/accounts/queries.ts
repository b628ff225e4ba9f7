import type { CurrentSession, OwnSession } from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

export const currentSession: Resource<CurrentSession> = resource('/sessions/current');
export const mySessions: List<OwnSession> = resource('/sessions');
