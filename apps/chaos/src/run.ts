import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { buildWordGraph } from '@istaka/movegen';
import { TURKISH } from '@istaka/rules';
import { waitUntil } from '@istaka/supervisor';
import {
  countStoredInDoubt,
  doubledCalls,
  failedCalls,
  lostCalls,
  reorderedCalls,
} from './checks/calls.js';
import { changedTables } from './checks/rebuild.js';
import { unverifiedRecords } from './checks/records.js';
import { misratedPlayers, missettledGames } from './checks/results.js';
import { Dice } from './dice.js';
import { isWorkLeft, readLog, readRecords, readTables, type Standing } from './evidence.js';
import type { Call } from './history.js';
import { Killer } from './killer.js';
import { Clients, type Player } from './play/clients.js';
import { Table } from './play/table.js';
import { countRepeatedJobs, repeatJobs } from './stack/repeated-jobs.js';
import type { Stack } from './stack/stack.js';

// A job that died with its worker is held until its lock has run out and been noticed: a minute.
const CATCH_UP_MS = 120_000;

export interface Plan {
  readonly seed: number;
  readonly kills: number;
  readonly tables: number;
}

export interface Findings {
  readonly history: readonly Call[];
  readonly figures: Readonly<Record<string, number>>;
  /** What was promised, and each case in which it did not hold. */
  readonly problems: Readonly<Record<string, readonly string[]>>;
}

async function playThroughFaults(clients: Clients, killer: Killer, plan: Plan): Promise<void> {
  const club: Player[] = [];
  while (club.length < plan.tables + 3) club.push(await clients.signUp(`player${club.length}`));
  const graph = buildWordGraph(loadDefaultLexicon().words, TURKISH);
  const tables = Array.from(
    { length: plan.tables },
    (_, at) => new Table(clients, club, graph, new Dice(plan.seed, `table ${at}`)),
  );
  const onKill = (done: number): void => {
    if (done % 20 === 0) console.error(`${done} kills, ${clients.history.length} calls`);
  };
  const faults = killer
    .run(plan.kills, onKill)
    .finally(() => tables.forEach((table) => table.close()));
  await Promise.all([faults, ...tables.map((table) => table.play())]);
}

async function readLeaderboard(clients: Clients): Promise<Standing[]> {
  return (await clients.read<{ items: Standing[] }>('/leaderboard?limit=200')).items;
}

export async function runChaos(stack: Stack, plan: Plan): Promise<Findings> {
  const { postgres } = stack;
  await stack.start();
  await repeatJobs(postgres);
  const clients = new Clients(stack.apiUrls);
  const keys = await clients.read<{ items: { publicKey: string }[] }>('/keys');
  const killer = new Killer(stack, clients, new Dice(plan.seed, 'killer'));
  await playThroughFaults(clients, killer, plan);
  // If the work is never done, the checks say what is missing.
  await waitUntil(async () => !(await isWorkLeft(postgres)), CATCH_UP_MS);

  const { history } = clients;
  const log = await readLog(postgres);
  const records = await readRecords(clients, log);
  const leaderboard = await readLeaderboard(clients);
  await stack.stopService();
  const beforeRebuild = await readTables(postgres);
  await stack.rebuild();
  const afterRebuild = await readTables(postgres);

  const count = (is: Call['outcome']['is']): number =>
    history.filter(({ outcome }) => outcome.is === is).length;
  const trustedKeys = keys.items.map(({ publicKey }) => publicKey);
  return {
    history,
    figures: {
      ...Object.fromEntries(
        Object.entries(killer.kills).map(([role, kills]) => [`Kills of ${role}`, kills]),
      ),
      'Wipes of Redis': killer.wipes,
      'Jobs delivered twice': await countRepeatedJobs(postgres),
      Games: log.size,
      'Calls answered': count('answered'),
      'Calls refused': count('refused'),
      'Calls unknown': count('unknown'),
      'Commands stored, with the answer lost': countStoredInDoubt(history, log),
    },
    problems: {
      'No answered call is lost': lostCalls(history, log),
      'No call is doubled, and no refused one stored': doubledCalls(history, log),
      'No call is out of order': reorderedCalls(history),
      'Every game is settled once': missettledGames(log),
      'Every game is rated once': misratedPlayers(log, leaderboard),
      'Every record verifies': unverifiedRecords(records, history, trustedKeys),
      'A rebuild changes nothing': changedTables(beforeRebuild, afterRebuild),
      'No call gets a 500': failedCalls(history),
      'No process crashes by itself': stack.faults,
    },
  };
}
