import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { buildWordGraph } from '@istaka/movegen';
import { TURKISH } from '@istaka/rules';
import { freePort, LOOPBACK, waitUntil } from '@istaka/supervisor';
import {
  countStoredInDoubt,
  doubledCalls,
  failedCalls,
  lostCalls,
  reorderedCalls,
} from './checks/calls.js';
import { misstoredInvitations } from './checks/invitations.js';
import { auditFindings, forkedCheckpoints, watchCheckpoints } from './checks/public-log.js';
import { changedTables } from './checks/rebuild.js';
import { unverifiedRecords } from './checks/records.js';
import { misratedPlayers, missettledGames } from './checks/results.js';
import { Dice } from './dice.js';
import {
  isWorkLeft,
  readInvitations,
  readLog,
  readRecords,
  readTables,
  type Standing,
} from './evidence.js';
import { strikeRounds, type Fault } from './faults.js';
import type { Call } from './history.js';
import { Clients, type Player } from './play/clients.js';
import { Table } from './play/table.js';
import { Relay } from './stack/relay.js';
import { countRepeatedJobs, repeatJobs } from './stack/repeated-jobs.js';
import type { Stack } from './stack/stack.js';

// A job that died with its worker is held until its lock has run out and been noticed: a minute.
const CATCH_UP_MS = 120_000;
const LOST_ANSWERS_A_ROUND = 6;

export interface Plan {
  readonly seed: number;
  readonly rounds: number;
  readonly tables: number;
}

export interface Findings {
  readonly history: readonly Call[];
  readonly faults: Readonly<Record<string, number>>;
  readonly figures: Readonly<Record<string, number>>;
  /** What was promised, and each case in which it did not hold. */
  readonly problems: Readonly<Record<string, readonly string[]>>;
}

async function relayTo(url: string): Promise<Relay> {
  const relay = new Relay(await freePort(), Number(new URL(url).port));
  await relay.start();
  return relay;
}

function lostAnswers(relays: readonly Relay[]): Fault[] {
  return Array.from({ length: LOST_ANSWERS_A_ROUND }, () => ({
    name: 'Lost answers',

    strike: (dice) => dice.pick(relays).loseAnswer(),
  }));
}

async function playThroughFaults(
  clients: Clients,
  round: readonly Fault[],
  plan: Plan,
): Promise<Findings['faults']> {
  const club: Player[] = [];
  while (club.length < plan.tables + 3) club.push(await clients.signUp(`player${club.length}`));
  const graph = buildWordGraph(loadDefaultLexicon().words, TURKISH);
  const tables = Array.from(
    { length: plan.tables },
    (_, at) => new Table(clients, club, graph, new Dice(plan.seed, `table ${at}`)),
  );
  const faults = strikeRounds(round, plan.rounds, clients, new Dice(plan.seed, 'faults')).finally(
    () => tables.forEach((table) => table.close()),
  );
  return (await Promise.all([faults, ...tables.map((table) => table.play())]))[0];
}

async function readLeaderboard(clients: Clients): Promise<Standing[]> {
  return (await clients.read<{ items: Standing[] }>('/leaderboard?limit=200')).items;
}

export async function runChaos(stack: Stack, plan: Plan): Promise<Findings> {
  await stack.start();
  await repeatJobs(stack);
  const relays = await Promise.all(stack.apiUrls.map(relayTo));
  const clients = new Clients(relays.map(({ port }) => `http://${LOOPBACK}:${port}`));
  const keys = await clients.read<{ items: { publicKey: string }[] }>('/keys');
  const [site = ''] = stack.apiUrls;
  const playing = playThroughFaults(clients, [...stack.faults, ...lostAnswers(relays)], plan);
  const [faults, checkpoints] = await Promise.all([playing, watchCheckpoints(site, playing)]);
  await stack.recover();
  // If the work is never done, the checks say what is missing.
  await waitUntil(async () => !(await isWorkLeft(stack)), CATCH_UP_MS);

  const { history } = clients;
  const log = await readLog(stack);
  const records = await readRecords(clients, log);
  const leaderboard = await readLeaderboard(clients);
  const audited = await auditFindings(site, log.size);
  const forked = await forkedCheckpoints(site, checkpoints);
  await stack.stopService();
  const beforeRebuild = await readTables(stack);
  await stack.rebuild();
  const afterRebuild = await readTables(stack);

  const count = (is: Call['outcome']['is']): number =>
    history.filter(({ outcome }) => outcome.is === is).length;
  const trustedKeys = keys.items.map(({ publicKey }) => publicKey);
  return {
    history,
    faults,
    figures: {
      'Jobs delivered twice': await countRepeatedJobs(stack),
      Games: log.size,
      'Checkpoints seen': checkpoints.length,
      Invitations: clients.invitations.length,
      'Calls answered': count('answered'),
      'Calls refused': count('refused'),
      'Calls unknown': count('unknown'),
      'Commands stored, with the answer lost': countStoredInDoubt(history, log),
    },
    problems: {
      'No answered call is lost': lostCalls(history, log),
      'No call is doubled, and no refused one stored': doubledCalls(history, log),
      'Every invitation is stored once': misstoredInvitations(
        clients.invitations,
        await readInvitations(stack),
      ),
      'No call is out of order': reorderedCalls(history),
      'Every game is settled once': missettledGames(log),
      'Every game is rated once': misratedPlayers(log, leaderboard),
      'Every record verifies': unverifiedRecords(records, history, trustedKeys),
      'The public log passes an audit': audited,
      'The public log never forks': forked,
      'A rebuild changes nothing': changedTables(beforeRebuild, afterRebuild),
      'No call gets a 500': failedCalls(history),
      'No process crashes by itself': stack.crashes,
    },
  };
}
