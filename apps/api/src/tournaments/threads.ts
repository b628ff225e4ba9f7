import { inThread, inThreadIfLarge } from '../platform/index.js';
import { readEntrantsUpload, readTournamentUpload } from './files/readers.js';
import { pair } from './rounds/pairing.js';

const READERS = 'tournaments/files/readers.js';

type InThread<Work extends (input: never) => unknown> = (
  input: Parameters<Work>[0],
) => Promise<ReturnType<Work>>;

export const readEntrantsFile: InThread<typeof readEntrantsUpload> = inThreadIfLarge(
  READERS,
  readEntrantsUpload,
);
export const readResultsOfTournament: InThread<typeof readTournamentUpload> = inThreadIfLarge(
  READERS,
  readTournamentUpload,
);
export const pairInThread: InThread<typeof pair> = inThread('tournaments/rounds/pairing.js', pair);
