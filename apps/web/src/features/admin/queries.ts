import type { Account, BackupStatus, OfficialsLogEntry, SigningKey } from '@istaka/contracts';
import type { List, Resource } from '../../api/resource.js';
import { tournaments } from '../tournaments/index.js';

export const accounts = (search = ''): List<Account> => ({ path: '/accounts', params: { search } });
export const backups: Resource<BackupStatus> = { path: '/backups' };
export const officialsLog: List<OfficialsLogEntry> = { path: '/officials-log' };
export const signingKeys: List<SigningKey> = { path: '/keys' };
export const myTournaments = tournaments({ mine: true, limit: 5 });
