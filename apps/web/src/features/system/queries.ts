import type { HealthReport, SystemState } from '@istaka/contracts';
import { resource, type Resource } from '../../api/resource.js';

export const systemState: Resource<SystemState> = resource('/system');

export const health: Resource<HealthReport> = resource('/health');
