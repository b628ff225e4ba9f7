import type { SystemState } from '@istaka/contracts';
import type { Resource } from '../../api/resource.js';

export const systemState: Resource<SystemState> = { path: '/system' };
