import type { Command } from 'commander';
import { registerAnalyse } from './analyse/command.js';
import { registerAudit } from './audit/command.js';
import { registerCheck } from './check.js';
import { registerJudge } from './judge.js';
import { registerLearnLeaves } from './learn-leaves.js';
import { registerLexiconExport } from './lexicon-export.js';
import { registerPair } from './pair.js';
import { registerSolve } from './solve/command.js';
import { registerStandings } from './standings.js';
import { registerVerify } from './verify.js';

/** The commands that need no database. */
export const OTHER_COMMANDS: readonly ((program: Command) => void)[] = [
  registerCheck,
  registerSolve,
  registerAnalyse,
  registerJudge,
  registerLexiconExport,
  registerLearnLeaves,
  registerVerify,
  registerAudit,
  registerStandings,
  registerPair,
];
