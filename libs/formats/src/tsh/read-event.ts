import type { Division } from '@istaka/tournament';
import { excerpt } from '../excerpt.js';
import { tidy } from '../tidy.js';
import {
  MOST_RESULTS,
  type ReadingOptions,
  type TournamentReading,
} from '../tournament-file/file.js';
import {
  MOST_PROBLEMS,
  inFile,
  problem,
  unreadable,
  type FileProblem,
  type Reading,
} from '../tournament-file/problems.js';
import { textOf } from '../tournament-file/text.js';
import { unzip } from '../zip.js';
import { lastDayOf, readConfig, type TshConfig } from './config.js';
import {
  folderOf,
  isBackup,
  isConfig,
  isDivisionFile,
  memberAt,
  membersOf,
  topFolders,
  type Member,
} from './event-folder.js';
import { readTsh } from './read.js';

const MOST_DIVISIONS = 50;
const UNPACKED_MEGABYTES = 10;
const CONFIG_MEGABYTES = 1;
const LATIN_1 = /^((iso-?)?latin-?1|iso-?8859-1|(cp|windows-)1252)$/i;
const READ_ANYWAY = /^(utf-?8(-strict)?|(iso-?)?latin-?5|iso-?8859-9|(cp|windows-)1254)$/i;
const SPREAD_CAPS = ['spread_cap', 'standings_spread_cap'];

/** The files to read, and how. */
interface Plan {
  readonly name?: string;
  readonly date?: string;
  readonly latin1?: boolean;
  readonly divisions: { readonly name: string; readonly member: Member }[];
}

/** Reads a zip of a tsh event's folder. `entries` are the names of all that it holds. */
export function readTshEvent(
  zip: Uint8Array,
  entries: readonly string[],
  options: ReadingOptions,
): TournamentReading {
  const members = membersOf(entries);
  const [configs, files] = [members.filter(isConfig), members.filter(isDivisionFile)];
  const [folder, another] = topFolders([...configs, ...files]);
  if (folder === undefined) return unreadable([problem(1, 'no-tsh-event', {})]);
  if (another !== undefined) {
    const facts = { value: excerpt(folder), other: excerpt(another) };
    return unreadable([problem(1, 'several-events', facts)]);
  }
  const isInFolder = (member: Member): boolean => folderOf(member) === folder;
  const pathOf = ({ path }: Member): string =>
    path.slice(path.startsWith(folder) ? folder.length : 0);

  const config = configs.find(isInFolder);
  const plan = config
    ? planFromConfig(zip, config, members)
    : planFromFiles(files.filter(isInFolder), pathOf);
  if (!plan.ok) return plan;
  const reading = readDivisions(zip, plan, pathOf, { latin1: options.latin1 || plan.latin1 });
  if (!reading.ok) return reading;

  const unread = files
    .filter((file) => !isBackup(pathOf(file)))
    .filter((file) => !plan.divisions.some(({ member }) => member === file))
    .slice(0, MOST_PROBLEMS)
    .map((file) => problem(1, 'file-not-read', { value: excerpt(pathOf(file)) }));
  return {
    ok: true,
    file: { name: plan.name, date: plan.date, divisions: reading.divisions },
    warnings: [...unread, ...plan.warnings, ...reading.warnings],
  };
}

/** tsh calls the division `a` A. */
const divisionName = (name: string): string => name.replace(/^[a-z]$/, (a) => a.toUpperCase());
const tooManyDivisions = (line: number): FileProblem =>
  problem(line, 'too-many-divisions', { limit: MOST_DIVISIONS });

function planFromFiles(files: Member[], pathOf: (member: Member) => string): Reading<Plan> {
  if (files.length > MOST_DIVISIONS) return unreadable([tooManyDivisions(1)]);
  const divisions = files
    .map((member) => ({ name: divisionName(tidy(pathOf(member).slice(0, -2))), member }))
    .sort((a, b) => a.name.localeCompare(b.name, 'tr', { numeric: true }));
  return { ok: true, divisions, warnings: [] };
}

function planFromConfig(zip: Uint8Array, config: Member, members: Member[]): Reading<Plan> {
  const unpacked = unpacking(zip, [config], CONFIG_MEGABYTES);
  const text =
    'code' in unpacked ? unreadable([unpacked]) : textOf(unpacked(config), CONFIG_MEGABYTES);
  const folder = folderOf(config);
  const plan = typeof text === 'string' ? planOf(readConfig(text), members, folder) : text;
  return inFile(config.path.slice(folder.length), plan);
}

function planOf(config: TshConfig, members: Member[], folder: string): Reading<Plan> {
  const { divisions: lines, settings } = config;
  const extra = lines[MOST_DIVISIONS];
  if (extra) return unreadable([tooManyDivisions(extra.line)]);
  if (lines.length === 0) return unreadable([problem(1, 'no-divisions', {})]);

  const problems: FileProblem[] = [];
  const divisions: Plan['divisions'] = [];
  for (const { line, name: written, path } of lines) {
    const [name, member] = [divisionName(written), memberAt(members, folder, path)];
    const value = excerpt(path);
    if (!member) problems.push(problem(line, 'file-missing', { value }));
    else if (divisions.some((other) => other.member === member || other.name === name)) {
      problems.push(problem(line, 'repeated-division', { value: excerpt(`${written} ${path}`) }));
    } else divisions.push({ name, member });
  }
  const { line = 1, value: encoding = 'utf8' } = settings.get('tfile_encoding') ?? {};
  if (!LATIN_1.test(encoding) && !READ_ANYWAY.test(encoding)) {
    problems.push(problem(line, 'unknown-encoding', { value: excerpt(encoding) }));
  }
  if (problems.length > 0) return unreadable(problems);

  return {
    ok: true,
    name: settings.get('event_name')?.value || undefined,
    date: lastDayOf(settings.get('event_date')?.value ?? ''),
    latin1: LATIN_1.test(encoding),
    divisions,
    warnings: SPREAD_CAPS.flatMap((column) => {
      const cap = settings.get(column);
      return cap && cap.value !== '0' ? problem(cap.line, 'cap-not-applied', { column }) : [];
    }),
  };
}

/** Only these files are unpacked, so the event's web pages, photos and backups cost nothing. */
function unpacking(
  zip: Uint8Array,
  members: Member[],
  megabytes: number,
): ((member: Member) => Uint8Array) | FileProblem {
  const wanted = new Set(members.map(({ entry }) => entry));
  const files = unzip(zip, {
    isWanted: (name) => wanted.has(name),
    megabytes,
    ifBroken: 'broken-zip',
  });
  if ('code' in files) return files;
  if (files.size < wanted.size) return problem(1, 'broken-zip', {});
  return ({ entry }) => files.get(entry) ?? new Uint8Array();
}

function readDivisions(
  zip: Uint8Array,
  plan: Plan,
  pathOf: (member: Member) => string,
  options: ReadingOptions,
): Reading<{ readonly divisions: Division[] }> {
  const members = plan.divisions.map(({ member }) => member);
  const unpacked = unpacking(zip, members, UNPACKED_MEGABYTES);
  if ('code' in unpacked) return unreadable([unpacked]);

  const divisions: Division[] = [];
  let warnings: FileProblem[] = [];
  let size = 0;
  for (const { name, member } of plan.divisions) {
    const reading = inFile(pathOf(member), readTsh(unpacked(member), options));
    if (!reading.ok) return reading;
    warnings = warnings.concat(reading.warnings);
    for (const division of reading.file.divisions) {
      divisions.push({ ...division, name });
      size += division.entrants.length * division.rounds.length;
    }
    if (size > MOST_RESULTS) {
      return unreadable([problem(1, 'too-many-results', { limit: MOST_RESULTS })]);
    }
  }
  return { ok: true, divisions, warnings };
}
