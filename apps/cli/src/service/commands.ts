// Each action loads its code when it runs, so that the commands with no database start quickly.
import type { Command } from 'commander';
import { runToEnd, runUntilStopped } from './lifetime.js';
import {
  dataOption,
  hostOption,
  portOption,
  type AddressOptions,
  type DataOptions,
  type RestoreOptions,
} from './options.js';

export function registerServe(program: Command): void {
  program
    .command('serve')
    .description('run the site, the API, the jobs and their database')
    .addOption(portOption())
    .addOption(hostOption())
    .addOption(dataOption())
    .option('--demo', 'show games played by bots, from a database of their own')
    .action((options: AddressOptions & DataOptions) =>
      runUntilStopped(async (own) => (await import('./serve.js')).serve(own, options)),
    );
}

export function registerRebuild(program: Command): void {
  program
    .command('rebuild')
    .description('make the read models again from the event log, even while serving')
    .addOption(dataOption())
    .option('--demo', "use the demo's database")
    .action((options: DataOptions) =>
      runToEnd(async (own) => (await import('./actions.js')).rebuild(own, options)),
    );
}

export function registerBackups(program: Command): void {
  program
    .command('backup')
    .description('write everything to one file, even while serving')
    .argument('<file>', 'the backup to write; it holds keys and seeds, so keep it safe')
    .addOption(dataOption())
    .action((file: string, options: DataOptions) =>
      runToEnd(async (own) => (await import('./backups.js')).backupTo(own, file, options)),
    );
  program
    .command('restore')
    .description('fill an empty database from a backup')
    .argument('<file>', 'a file written by istaka backup')
    .option('--erasures <file>', 'an istaka-erasures.txt that is not beside the backup')
    .addOption(dataOption())
    .action((file: string, options: RestoreOptions) =>
      runToEnd(async (own) => (await import('./backups.js')).restoreFrom(own, file, options)),
    );
  program
    .command('new-log')
    .description('start a new public log, before serving a database that was put back by hand')
    .addOption(dataOption())
    .action((options: DataOptions) =>
      runToEnd(async (own) => (await import('./backups.js')).renewLog(own, options)),
    );
  program
    .command('prove-backup')
    .description('restore a backup into a scratch database, and compare it with this one')
    .argument('[file]', 'by default the last automatic backup')
    .addOption(dataOption())
    .action((file: string | undefined, options: DataOptions) =>
      runToEnd(async (own) => (await import('./backups.js')).prove(own, file, options)),
    );
  program
    .command('restore-admin')
    .description('make an account an active admin, and print a link to set its password')
    .argument('<username>')
    .addOption(dataOption())
    .action((username: string, options: DataOptions) =>
      runToEnd(async (own) => (await import('./actions.js')).grantAdmin(own, username, options)),
    );
}

export function registerRoles(program: Command): void {
  program
    .command('migrate')
    .description('bring DATABASE_URL up to date, as its owner')
    .option('--role <name>', 'a role for the api and the worker; ISTAKA_ROLE_PASSWORD creates it')
    .action((options: { role?: string }) =>
      runToEnd(async () => (await import('./actions.js')).migrate(options)),
    );
  program
    .command('api')
    .description('run only the API, on DATABASE_URL')
    .addOption(portOption())
    .addOption(hostOption())
    .action((options: AddressOptions) =>
      runUntilStopped(async (own) => (await import('./actions.js')).api(own, options)),
    );
  program
    .command('worker')
    .description('run only the jobs, on DATABASE_URL')
    .action(() => runUntilStopped(async (own) => (await import('./actions.js')).worker(own)));
  program
    .command('web')
    .description('run only the site, on the API at ISTAKA_API_URL')
    .addOption(portOption())
    .addOption(hostOption())
    .action((options: AddressOptions) =>
      runUntilStopped(async (own) => (await import('./site.js')).web(own, options)),
    );
}
