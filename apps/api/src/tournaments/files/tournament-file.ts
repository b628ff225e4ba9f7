import {
  configureTournamentSchema,
  type ConfigureTournament,
  type FileProblem,
  type ImportTournamentQuery,
  type ImportedTournament,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { placedSeats, qualifyingRounds, type Division } from '@istaka/tournament';
import { idFrom, refuse, unreadableRows, type Refusable } from '../../platform/index.js';
import { checkedRows, type ListedEntrant } from '../entrants/enrolment.js';
import { withChoices } from '../entrants/name-matching.js';
import { readResultsOfTournament } from '../threads.js';
import { unlikelyScoresIn } from './unlikely-scores.js';

export interface TournamentInFile {
  /** It follows from the file and the day, so that two uploads at once meet in one stream. */
  readonly id: string;
  readonly date: string | null;
  readonly request: ConfigureTournament;
  readonly divisions: readonly Division[];
  /** The entrants of all divisions, in order. */
  readonly rows: readonly ListedEntrant[];
  readonly warnings: readonly FileProblem[];
}

/** Reads a file into what a director would have typed. `today` stands in for a missing date. */
export async function readTournament(
  bytes: Uint8Array,
  query: ImportTournamentQuery,
  today: string,
): Promise<Refusable<TournamentInFile>> {
  const reading = await readResultsOfTournament({
    bytes,
    name: query.fileName,
    latin1: query.latin1,
  });
  if (!reading.ok) return unreadableRows(reading.problems);
  const { file, warnings } = reading;
  const { divisions, rules, plannedRounds = 1 } = file;
  const date = query.date ?? file.date ?? null;
  const listed = divisions.flatMap(({ name: division, entrants }) =>
    entrants.map(({ name, club, rating }) => ({
      name,
      division,
      club,
      rating: rating || undefined,
    })),
  );
  const rows = checkedRows(withChoices(listed, query.choose));
  if (isRefusal(rows)) return rows;

  const tables = divisions.flatMap(({ rounds }) => rounds.flatMap((round) => round.tables));
  const length = Math.max(
    plannedRounds,
    ...divisions.map(({ rounds }) => qualifyingRounds(rounds)),
  );
  const name = query.name ?? file.name ?? query.fileName?.replace(/\.\w+$/, '');
  const { data: request, error } = configureTournamentSchema.safeParse({
    ...rules,
    name: name?.slice(0, 80) || (date ?? today),
    startsOn: date ?? today,
    // Unless a file says otherwise, its standings were made from its scores.
    lostGameSpread: rules?.lostGameSpread ?? 'scores',
    rated: query.rated,
    unlisted: query.unlisted,
    tableSize: tables.reduce((most, { seats }) => Math.max(most, seats.length), 2),
    rounds: Array.from({ length }, () => ({ system: 'swiss' })),
    divisions: divisions.map((division) => division.name),
  });
  if (!request) {
    return refuse('unreadable-file', {
      line: 1,
      detail: error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '),
    });
  }
  return {
    id: idFrom(JSON.stringify([date, divisions])),
    date,
    request,
    divisions,
    rows,
    warnings: [...warnings, ...unlikelyScoresIn(divisions)],
  };
}

export function summaryOf({
  name,
  entrants,
  rounds,
}: Division): ImportedTournament['divisions'][number] {
  const games = rounds
    .flatMap(({ tables }) => tables)
    .filter((table) => placedSeats(table).length > 0);
  return { name, entrants: entrants.length, rounds: rounds.length, games: games.length };
}
