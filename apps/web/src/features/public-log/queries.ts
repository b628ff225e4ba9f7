import type { LogState } from '@istaka/contracts';
import { resource, type Resource } from '../../api/resource.js';

export const logState: Resource<LogState> = resource('/log');

export const latestCheckpoint: Resource<string> = resource('/log/checkpoint');
