// Nx's boundary rule forbids importing a lib both statically and lazily, so a thread loads this file.
export { readEntrants, readTournamentFile } from '@istaka/formats';
