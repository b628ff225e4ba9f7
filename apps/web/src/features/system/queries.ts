import type { SystemState } from '@istaka/contracts';
import { resource, type Resource } from '../../api/resource.js';

export const systemState: Resource<SystemState> = resource('/system');
