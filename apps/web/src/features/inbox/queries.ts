import type { Inbox } from '@istaka/contracts';
import type { Resource } from '../../api/resource.js';

export const inbox: Resource<Inbox> = { path: '/inbox' };
