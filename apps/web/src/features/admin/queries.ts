import type { Account, BackupStatus, OfficialsLogEntry, SigningKey } from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';
import { tournaments } from '../tournaments/index.js';

export const accounts = (search = ''): List<Account> =>
  resource('/accounts', { query: { search } });
export const backups: Resource<BackupStatus> = resource('/backups');
export const officialsLog: List<OfficialsLogEntry> = resource('/officials-log');
export const signingKeys: List<SigningKey> = resource('/keys');
export const myTournaments = tournaments({ mine: true, limit: 5 });
