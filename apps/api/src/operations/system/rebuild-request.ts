import type { SystemState } from '@istaka/contracts';
import { BULK_QUEUE, InstallationValue, JobDefinition } from '../../platform/index.js';

export const REBUILD = new JobDefinition('rebuild', BULK_QUEUE);

/** An admin's last request. Once it has begun, it is met as soon as no rebuild is under way. */
export const REBUILD_REQUEST = new InstallationValue<
  NonNullable<SystemState['rebuild']> & { readonly hasBegun?: boolean }
>('rebuild');
