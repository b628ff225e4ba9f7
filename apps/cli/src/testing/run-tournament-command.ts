import { registerPair } from '../pair.js';
import { registerStandings } from '../standings.js';
import { runCommand } from './run-command.js';

export const runStandings = (...args: string[]) =>
  runCommand(registerStandings, 'standings', ...args);
export const runPair = (...args: string[]) => runCommand(registerPair, 'pair', ...args);
