import type { Command } from 'commander';
import { between } from '../number-options.js';
import { addKey } from '../trusted-keys.js';
import type { AuditFlags } from './run.js';

const wholeNumber = between(0, 999_999_999);

export function registerAudit(program: Command): void {
  program
    .command('audit')
    .description("work a site's standings and ratings out from its public log, and compare")
    .argument('<url>', "the site's address, or a folder that --save wrote")
    .option('--key <key>', 'a public key that you trust; may be repeated', addKey)
    .option('--since <file>', 'an earlier checkpoint, which the log must extend')
    .option('--receipt <file>', 'a receipt, whose game the log must hold')
    .option('--save <folder>', 'keep the log and the records read, in a new or empty folder')
    .option('--save-checkpoint <file>', 'keep the checkpoint for --since, if the audit passes')
    .option('--sample <count>', 'how many plain results to open (default: 500)', wholeNumber)
    .option('--wait <seconds>', 'for a site that is still working (default: 120)', wholeNumber)
    .option('--json', 'print JSON')
    // Loaded here, so that the other commands start quickly.
    .action(async (url: string, flags: AuditFlags) => (await import('./run.js')).run(url, flags));
}
