import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { readEntrants, readTournamentFile } from '@istaka/formats';
import { pairRound, type PairingOutcome, type PairingTask } from '@istaka/tournament';
import { parentPort, workerData } from 'node:worker_threads';
import { readUploadedList } from '../lexicons/uploaded-list.js';
import { versionOf, type Version } from '../lexicons/versions.js';
import { forecastOnOwnConnection } from '../ratings/forecast.js';

export const TASKS = {
  pair: ({ division, request }: PairingTask): PairingOutcome => pairRound(division, request),
  'read-entrants': (file: Uint8Array): ReturnType<typeof readEntrants> => readEntrants(file),
  'read-tournament': (file: {
    bytes: Uint8Array;
    name?: string;
  }): ReturnType<typeof readTournamentFile> => readTournamentFile(file.bytes, file.name),
  'build-default-lexicon': (): Version => versionOf(loadDefaultLexicon()),
  'read-word-list': readUploadedList,
  'forecast-ratings': forecastOnOwnConnection,
};

// `aside` has checked that the input is the task's.
const { name, input } = workerData as { name: keyof typeof TASKS; input: never };
parentPort?.postMessage(await TASKS[name](input));
