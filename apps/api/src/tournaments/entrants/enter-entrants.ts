import type { AddEntrants, EntrantsAdded } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import type { FileProblem } from '@istaka/formats';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Roster } from '../../people/index.js';
import {
  isStale,
  refuse,
  unreadableRows,
  withFreshPreview,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { divisionNumberOf } from '../division-names.js';
import { refusalOfLabels } from '../new-labels.js';
import { LABELS, StoredTournaments } from '../stored-tournaments.js';
import { readEntrantsFile } from '../threads.js';
import { TournamentWriter, type OpenTournament } from '../tournament-writer.js';
import {
  Enrolment,
  checkedRows,
  firstAmbiguity,
  type Enrolled,
  type ListedEntrant,
} from './enrolment.js';
import { EntrantPlayers } from './entrant-players.js';
import { SeedingLists } from './seeding-lists.js';
import { withChoices } from './name-matching.js';

const MAX_DIVISIONS = 50;

type EntrantsSource =
  | { readonly entrants: readonly ListedEntrant[] }
  | { readonly file: Uint8Array; readonly choose?: string; readonly division?: string };

type EntryOptions = Pick<AddEntrants, 'preview' | 'expectedVersion'> &
  Partial<Pick<AddEntrants, 'masked'>>;

async function listIn(
  source: EntrantsSource,
): Promise<Refusable<{ rows: readonly ListedEntrant[]; warnings: FileProblem[] }>> {
  if ('entrants' in source) return { rows: source.entrants, warnings: [] };
  const reading = await readEntrantsFile({ bytes: source.file });
  if (!reading.ok) return unreadableRows(reading.problems);
  const placed = reading.entrants.map((row) => ({
    ...row,
    division: row.division ?? source.division,
  }));
  const rows = checkedRows(withChoices(placed, source.choose));
  return isRefusal(rows) ? rows : { rows, warnings: reading.warnings };
}

/** The number of the division of that name, which is added to `names` if it is new. */
function divisionNamed(names: string[], name: string | undefined): number {
  if (name === undefined) return 1;
  return divisionNumberOf(names, name) || names.push(name);
}

/** Enters everyone on a typed list or in a spreadsheet, or nobody. */
export class EnterEntrants extends Command<Refusable<EntrantsAdded>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly source: EntrantsSource,
    readonly options: EntryOptions,
  ) {
    super();
  }
}

@CommandHandler(EnterEntrants)
export class EnterEntrantsHandler implements ICommandHandler<EnterEntrants> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly stored: StoredTournaments,
    private readonly people: EntrantPlayers,
    private readonly enrolment: Enrolment,
    private readonly lists: SeedingLists,
    private readonly roster: Roster,
  ) {}

  async execute({ caller, id, source, options }: EnterEntrants): Promise<Refusable<EntrantsAdded>> {
    // Before the file is read, which a workbook can make slow.
    const state = await this.stored.stateFor(caller, id, 'keep-desk');
    if (isRefusal(state)) return state;
    const list = await listIn(source);
    if (isRefusal(list)) return list;
    const access = { caller, id, duty: 'keep-desk', preview: options.preview } as const;
    const done = await this.roster.oneAtATime(() =>
      this.writer.within(access, (open) => this.enter(open, list.rows, options)),
    );
    if (isRefusal(done)) {
      const preview = new EnterEntrants(caller, id, source, { preview: true });
      return withFreshPreview(done, () => this.execute(preview));
    }
    const { rows, warnings } = await this.enrolment.report(list.rows, done.enrolled);
    const { added, version } = done;
    return { rows, added, version, warnings: [...list.warnings, ...warnings] };
  }

  private async enter(
    open: OpenTournament,
    rows: readonly ListedEntrant[],
    { preview, expectedVersion, masked = false }: EntryOptions,
  ): Promise<Refusable<{ enrolled: Enrolled[]; added: number[]; version: string }>> {
    const { unit, tournament } = open;
    const { lastNumber } = tournament.state;
    const people = await this.people.entered(tournament.state);
    const entered = [...people.values()].map(({ playerId }) => playerId);
    const version = await this.enrolment.versionOf(rows, entered);
    if (isStale(expectedVersion, version)) return refuse('version-conflict');
    const enrolled = await this.enrolment.enrol(unit, rows, {
      tournamentId: tournament.id,
      entered,
      masked,
      seedingOf: await this.lists.seeding(tournament.state.rules),
    });
    if (isRefusal(enrolled)) return enrolled;
    const ambiguity = firstAmbiguity(rows, enrolled);
    if (ambiguity && !preview) return ambiguity;

    const labels = await this.stored.labels(tournament.id);
    const divisions = [...labels.divisions];
    const newcomers = enrolled.flatMap(({ newcomer }, at) =>
      newcomer ? { ...newcomer, division: divisionNamed(divisions, rows[at]?.division) } : [],
    );
    if (divisions.length > MAX_DIVISIONS) {
      return refuse('unknown-division', { detail: `At most ${String(MAX_DIVISIONS)} divisions` });
    }
    const misnamed = refusalOfLabels({ ...labels, divisions }, labels);
    if (misnamed) return misnamed;
    if (divisions.length > labels.divisions.length)
      unit.write(LABELS.row({ ...labels, divisions }));
    const refusal = await this.writer.decide(open, {
      type: 'add-entrants',
      newcomers,
      divisions: divisions.length,
    });
    return refusal ?? { enrolled, version, added: newcomers.map((_, at) => lastNumber + at + 1) };
  }
}
