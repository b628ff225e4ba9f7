import type { Inbox } from '@istaka/contracts';
import { resource, type Resource } from '../../api/resource.js';

export const inbox: Resource<Inbox> = resource('/inbox');
