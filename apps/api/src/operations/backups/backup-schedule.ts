import type { Reaction } from '@istaka/event-store';
import type { TournamentEvent, TournamentState } from '@istaka/tournament';
import { hasVersionOlderThan } from '../../lexicons/index.js';
import { BACKGROUND_QUEUE, JobDefinition, type JobHandler } from '../../platform/index.js';
import { TOURNAMENT } from '../../tournaments/index.js';
import { LAST_BACKUP, WriteBackups } from './write-backups.js';

const HOUR_MS = 60 * 60_000;

const WRITE_BACKUP = new JobDefinition('write-backup', BACKGROUND_QUEUE);

export const BACK_UP_COMPLETED_ROUNDS: Reaction<TournamentState, TournamentEvent> = {
  aggregate: TOURNAMENT,
  react: (_id, _state, events) =>
    events.some(({ type }) => type === 'RoundCompleted') ? [WRITE_BACKUP.request({})] : [],
};

export const WRITE_BACKUP_HANDLER: JobHandler = {
  job: WRITE_BACKUP,
  command: () => new WriteBackups(),
  async findUndone(manager) {
    const last = await LAST_BACKUP.read(manager);
    if (last && Date.parse(last.time) > Date.now() - 24 * HOUR_MS) return [];
    // The first lexicon is as old as the installation, whose first hour needs no backup.
    return (await hasVersionOlderThan(manager, new Date(Date.now() - HOUR_MS))) ? [{}] : [];
  },
};
