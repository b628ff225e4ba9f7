import { registerCheck } from '../check.js';
import { runCommand } from './run-command.js';

export const runCheck = (...args: string[]) => runCommand(registerCheck, 'check', ...args);
