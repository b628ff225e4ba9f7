import type { RatingMove } from '@istaka/contracts';
import type { readEntrants, readTournamentFile } from '@istaka/formats';
import type { PairingOutcome, PairingTask } from '@istaka/tournament';
import type { readUploadedList } from '../../lexicons/uploaded-list.js';
import type { ForecastTask } from '../../ratings/forecast.js';

interface Upload {
  readonly bytes: Uint8Array;
  readonly name?: string;
}

// Each imports its own code, so that a thread loads one task's alone.
const TASKS = {
  async pair(task: PairingTask): Promise<PairingOutcome> {
    return (await import('./pairing-task.js')).pair(task);
  },
  async 'read-entrants'({ bytes }: Upload): Promise<ReturnType<typeof readEntrants>> {
    return (await import('./reading-tasks.js')).readEntrants(bytes);
  },
  async 'read-tournament'({ bytes, name }: Upload): Promise<ReturnType<typeof readTournamentFile>> {
    return (await import('./reading-tasks.js')).readTournamentFile(bytes, name);
  },
  async 'read-word-list'({ bytes }: Upload): Promise<ReturnType<typeof readUploadedList>> {
    return (await import('../../lexicons/uploaded-list.js')).readUploadedList(bytes);
  },
  async 'forecast-ratings'(task: ForecastTask): Promise<RatingMove[]> {
    return (await import('../../ratings/forecast.js')).forecastOnOwnConnection(task);
  },
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export function runHere<Name extends TaskName>(
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  // The compiler cannot tie a member of the table to its own input and output.
  return TASKS[name](input as never) as Promise<OutputOf<Name>>;
}
