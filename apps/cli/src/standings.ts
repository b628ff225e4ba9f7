import { DEFAULT_SCORING_RULES, standingsOf, type Standing } from '@istaka/tournament';
import type { Command } from 'commander';
import { positiveInteger } from './number-options.js';
import { FILE_HELP, LATIN_1_HELP, printWarnings, readTournament } from './tournament-input.js';

interface StandingsOptions {
  readonly spreadCap?: number;
  readonly latin1?: boolean;
  readonly json?: boolean;
}

export function registerStandings(program: Command): void {
  program
    .command('standings')
    .description('print the standings of a tournament file')
    .argument('<file>', FILE_HELP)
    .option('--spread-cap <points>', 'the most spread that one game counts for', positiveInteger)
    .option('--latin1', LATIN_1_HELP)
    .option('--json', 'print JSON')
    .action(standings);
}

async function standings(
  path: string,
  { spreadCap, latin1, json }: StandingsOptions,
): Promise<void> {
  const input = await readTournament(path, { latin1 });
  if (!input) return;
  const { rules = DEFAULT_SCORING_RULES } = input.file;
  const tables = input.file.divisions.map((division) => ({
    name: division.name,
    rows: standingsOf(division, { ...rules, spreadCap: spreadCap ?? rules.spreadCap }),
  }));
  if (json) {
    const divisions = tables.map(({ name, rows }) => ({ name, players: rows.map(playerJson) }));
    console.log(JSON.stringify({ divisions, warnings: input.warnings }, null, 2));
  } else {
    console.log(tables.map(({ name, rows }) => tableText(name, rows)).join('\n\n'));
    printWarnings(path, input.warnings);
  }
}

function playerJson({ player, name, rank, wins, losses, spread, played }: Standing): object {
  return { number: Number(player), name, rank, wins, losses, spread, played };
}

function tableText(division: string, rows: Standing[]): string {
  const short = (value: number): string => String(Number(value.toFixed(2)));
  const line = (...cells: string[]): string =>
    cells.map((cell, at) => (at < 5 ? cell.padStart(at === 0 ? 4 : 7) : ` ${cell}`)).join(' ');
  return [
    `Division ${division}`,
    line('Rank', 'Wins', 'Losses', 'Spread', 'No.', 'Name'),
    ...rows.map(({ rank, wins, losses, spread, player, name, disqualified }) =>
      line(
        String(rank ?? '-'),
        short(wins),
        short(losses),
        `${spread > 0 ? '+' : ''}${short(spread)}`,
        player,
        rank === null ? `${name} (${disqualified ? 'disqualified' : 'withdrawn'})` : name,
      ),
    ),
  ].join('\n');
}
