import type { TournamentFile } from '@istaka/formats';
import {
  DEFAULT_GIBSON_RULE,
  missingResults,
  nextPlayoffRound,
  PAIRING_SYSTEMS,
  pairRound,
  TABLE_SIZES,
  type Division,
  type PairingSystem,
} from '@istaka/tournament';
import { Option, type Command } from 'commander';
import { reportNegativeFinding } from './input.js';
import { positiveInteger } from './number-options.js';
import { pairingJson, pairingText, refusalText, type Outcome } from './pairing-text.js';
import { FILE_HELP, LATIN_1_HELP, printWarnings, readTournament } from './tournament-input.js';

/** As in a tournament's settings. The simulation's time grows with both. */
const LARGEST_RACE = { rounds: 200, prizes: 100 };

interface PairOptions {
  readonly system: PairingSystem;
  readonly tableSize?: string;
  readonly rounds?: number;
  readonly after?: number;
  readonly gibson?: number;
  readonly prizes: number;
  readonly latin1?: boolean;
  readonly json?: boolean;
}

export function registerPair(program: Command): void {
  program
    .command('pair')
    .description('pair the next round of a tournament file')
    .argument('<file>', FILE_HELP)
    .addOption(
      new Option('--system <name>', 'how to pair').choices(PAIRING_SYSTEMS).default('swiss'),
    )
    .addOption(
      new Option('--table-size <players>', 'that of the last round if left out').choices(
        TABLE_SIZES.map(String),
      ),
    )
    .option(
      '--rounds <count>',
      'how many rounds the event has; prize-race needs it',
      positiveInteger,
    )
    .option('--after <round>', 'pair from the standings after this round', positiveInteger)
    .option(
      '--gibson <spread>',
      'the Gibson threshold a round, for king of the hill and prize-race',
      positiveInteger,
    )
    .option(
      '--prizes <count>',
      'the places that win a prize, for --gibson and prize-race',
      positiveInteger,
      DEFAULT_GIBSON_RULE.prizes,
    )
    .option('--latin1', LATIN_1_HELP)
    .option('--json', 'print JSON')
    .action(pair);
}

async function pair(path: string, options: PairOptions, command: Command): Promise<void> {
  if (options.system === 'prize-race') checkRace(options, command);
  const input = await readTournament(path, options);
  if (!input) return;
  const { after = 'latest', json } = options;
  const results = input.file.divisions.map((division) => {
    const outcome =
      pairPlayoff(division, input.file) ?? pairDivision(division, input.file, options);
    const missing = missingResults(division.rounds).length;
    const where = `${path}: division ${division.name}`;
    if (!outcome.ok) {
      console.error(`${where}: ${refusalText(outcome)}`);
      reportNegativeFinding();
    } else if (missing > 0 && after === 'latest') {
      console.error(`${where}: warning: paired without ${missing} of the results`);
    }
    return { division, outcome };
  });

  if (json) {
    const divisions = results.map(({ division, outcome }) => pairingJson(division, outcome));
    console.log(JSON.stringify({ divisions, warnings: input.warnings }, null, 2));
  } else {
    const texts = results.flatMap(({ division, outcome }) =>
      outcome.ok ? [pairingText(division, outcome.pairing)] : [],
    );
    if (texts.length > 0) console.log(texts.join('\n\n'));
    printWarnings(path, input.warnings);
  }
}

function checkRace({ rounds, prizes }: PairOptions, command: Command): void {
  if (rounds === undefined) {
    command.error('error: prize-race needs --rounds, to know how many are left to simulate');
  }
  if (rounds > LARGEST_RACE.rounds || prizes > LARGEST_RACE.prizes) {
    command.error(
      `error: prize-race takes at most ${LARGEST_RACE.rounds} rounds and ${LARGEST_RACE.prizes} prizes`,
    );
  }
}

/** Nothing, unless the file says that a playoff follows its rounds. Only the matches are paired. */
function pairPlayoff(division: Division, file: TournamentFile): Outcome | undefined {
  const { rules, plannedRounds = Infinity } = file;
  if (!rules?.playoff || division.rounds.length < plannedRounds) return undefined;
  const next = nextPlayoffRound(division, rules);
  if ('code' in next) return { ok: false, ...next };
  const tables = next.matches.map(({ players }) => players);
  const nobody = { byes: [], byeReasons: [], resting: [], gibsonized: [], warnings: [] };
  return { ok: true, pairing: { tables, ...nobody } };
}

function pairDivision(
  division: Division,
  { rules }: TournamentFile,
  options: PairOptions,
): Outcome {
  const { system, rounds, after = 'latest', prizes } = options;
  if (rounds !== undefined && division.rounds.length >= rounds) {
    return { ok: false, code: 'no-round-left', rounds };
  }
  const size = Number(options.tableSize ?? largestLastTable(division));
  const threshold =
    options.gibson ?? (system === 'prize-race' ? DEFAULT_GIBSON_RULE.threshold : undefined);
  return pairRound(division, {
    system,
    rules,
    tableSize: TABLE_SIZES.find((known) => known === size),
    standingsAfter: after,
    roundsLeft: rounds && rounds - division.rounds.length,
    gibson: threshold === undefined ? undefined : { threshold, prizes },
  });
}

function largestLastTable({ rounds }: Division): number {
  return Math.max(2, ...(rounds.at(-1)?.tables ?? []).map(({ seats }) => seats.length));
}
