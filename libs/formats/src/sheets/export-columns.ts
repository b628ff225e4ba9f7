import { MATCH_NAMES, type PairedMatch } from '@istaka/tournament';
import { MOST_PLAYERS } from '../tournament-file/file.js';
import { problem } from '../tournament-file/problems.js';
import type { SheetRow } from './row.js';
import {
  SETTINGS_COLUMNS,
  settingsIn,
  wholeFrom,
  wordIn,
  type Settings,
} from './settings-columns.js';

/** What a row says of each of its players, as `club1`, `club2` and so on. */
export interface PlayerFacts {
  readonly club?: string;
  /** The seeding rating. */
  readonly rating?: number;
  /** Their place in the division's order of entry. */
  readonly entry?: number;
  readonly playoffSeed?: number;
}

const SEATS = [1, 2, 3, 4];
const FACTS = ['club', 'rating', 'entry', 'playoffSeed'] as const;

/** All that our own export has beyond the results. */
export const EXPORT_COLUMNS = [
  'playoffMatch',
  ...FACTS.flatMap((fact) => SEATS.map((seat) => `${fact}${seat}`)),
  ...SETTINGS_COLUMNS,
];

export type MatchLabel = Omit<PairedMatch, 'players'>;

export function textOfMatch({ name, annulled }: MatchLabel): string {
  return annulled ? `${name} annulled` : name;
}

const LABELS = new Map(
  MATCH_NAMES.flatMap((name) => [{ name }, { name, annulled: true }]).map((label) => [
    textOfMatch(label),
    label,
  ]),
);

interface Stated<Value> {
  readonly value: Value;
  readonly line: number;
}

/** Gathers those columns from a sheet's rows. Rows may leave a value out, but must not disagree. */
export class ExportColumns {
  settings: Settings | undefined;
  /** By line. */
  readonly matches = new Map<number, MatchLabel>();
  private readonly facts = new Map<string, PlayerFacts>();
  private readonly stated = new Map<string, Stated<unknown>>();

  /** `group` tells the row's division from the others. */
  read(row: SheetRow, group: string): void {
    // Another program's sheet may have a club or a rating column that means something else.
    if (!row.has('tieBreaks')) return;
    if (row.cell('tieBreaks') !== undefined) {
      for (const column of SETTINGS_COLUMNS.filter((each) => row.has(each))) {
        this.agree(row, column, column, String(row.cell(column) ?? '').trim());
      }
      this.settings ??= settingsIn(row);
    }
    const match = LABELS.get(wordIn(row, 'playoffMatch', [...LABELS.keys()]) ?? '');
    if (match) this.matches.set(row.line, match);

    for (const seat of SEATS) {
      const name = row.text(`player${seat}`);
      if (name === undefined) continue;
      const key = `${group}\n${name}`;
      const own: PlayerFacts = {
        club: row.text(`club${seat}`),
        rating: row.number(`rating${seat}`, wholeFrom(0, 9999)),
        entry: row.number(`entry${seat}`, wholeFrom(1, MOST_PLAYERS)),
        playoffSeed: row.number(`playoffSeed${seat}`, wholeFrom(1, 8)),
      };
      for (const fact of FACTS.filter((each) => own[each] !== undefined)) {
        const isNew = this.agree(row, `${key}\n${fact}`, `${fact}${seat}`, own[fact]);
        if (isNew) this.facts.set(key, { ...this.facts.get(key), [fact]: own[fact] });
      }
    }
  }

  factsOf(group: string, name: string): PlayerFacts {
    return this.facts.get(`${group}\n${name}`) ?? {};
  }

  /** True the first time that something is stated. */
  private agree(row: SheetRow, key: string, column: string, value: unknown): boolean {
    const earlier = this.stated.get(key);
    if (!earlier) this.stated.set(key, { value, line: row.line });
    else if (earlier.value !== value) {
      row.problems.push(problem(row.line, 'rows-disagree', { column, otherLine: earlier.line }));
    }
    return !earlier;
  }
}
