// When two reports tell of one game: the same people, scores, day and round.
import { DAY_MS } from '../../platform/index.js';
import { seatsInAnyOrder } from './game-key.js';

/** How a game came in. A tournament's game is `tournament` however it was played. */
export type Way = 'online' | 'sheet' | 'file' | 'club' | 'tournament' | 'import';

export interface Version {
  readonly players: readonly string[];
  readonly scores: readonly number[];
}

/** A stored game, or a row of a file. */
export interface Report {
  readonly way: Way;
  /** The day played. For a tournament's game, also the day on which the tournament started. */
  readonly days: readonly string[];
  readonly round: number | null;
  /** As it stands, and then as it stood before each correction. */
  readonly versions: readonly [Version, ...Version[]];
}

/** Follows merges. */
export type PersonOf = (playerId: string) => string;
export type KeysOf = (report: Report) => readonly string[];

// A tournament file gives one day for an event that may have lasted several. Less than a week, so
// that a club's next evening is never taken for the same one.
const SAME_EVENT_DAYS = 6;

function daysAround(day: string): string[] {
  return Array.from({ length: 2 * SAME_EVENT_DAYS + 1 }, (_, at) =>
    new Date(Date.parse(day) + (at - SAME_EVENT_DAYS) * DAY_MS).toISOString().slice(0, 10),
  );
}

function mayDifferInDay({ way }: Report): boolean {
  return way === 'tournament' || way === 'import';
}

/** Every day on which another report of one of these games could stand. */
export function daysToSearch(reports: readonly Report[]): string[] {
  const loose = new Set(reports.filter(mayDifferInDay).flatMap(({ days }) => days));
  return [...new Set([...reports.flatMap(({ days }) => days), ...[...loose].flatMap(daysAround)])];
}

export function onSameDay(one: Report, other: Report): boolean {
  const isLoose = one.way !== other.way && mayDifferInDay(one) && mayDifferInDay(other);
  const limit = isLoose ? SAME_EVENT_DAYS * DAY_MS : 0;
  return one.days.some((day) =>
    other.days.some(
      (theirs) => day === theirs || Math.abs(Date.parse(day) - Date.parse(theirs)) <= limit,
    ),
  );
}

export function onSameOccasion(one: Report, other: Report): boolean {
  const roundsAgree = one.round === null || other.round === null || one.round === other.round;
  return roundsAgree && onSameDay(one, other);
}

export function resultKey({ players, scores }: Version, personOf: PersonOf): string {
  return seatsInAnyOrder({ players: players.map(personOf), scores }).join(' ');
}

/** A file may have a name corrected and not the score, so any players go with any scores. */
export function resultKeys({ versions }: Report, personOf: PersonOf): string[] {
  if (versions.length === 1) return [resultKey(versions[0], personOf)];
  const keys = versions.flatMap(({ players }) =>
    versions.map(({ scores }) => resultKey({ players, scores }, personOf)),
  );
  return [...new Set(keys)];
}

export function peopleKeys({ versions }: Report, personOf: PersonOf): string[] {
  return [...new Set(versions.map(({ players }) => players.map(personOf).sort().join(' ')))];
}

/** Finds the reports of a day that share a key, without comparing each with each. */
export class ReportIndex<Item extends Report> {
  private readonly byKeyAndDay = new Map<string, Map<string, Item[]>>();

  constructor(
    private readonly keysOf: KeysOf,
    items: Iterable<Item> = [],
  ) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    for (const key of this.keysOf(item)) {
      const byDay = this.byKeyAndDay.get(key) ?? new Map<string, Item[]>();
      this.byKeyAndDay.set(key, byDay);
      for (const day of item.days) {
        const items = byDay.get(day);
        if (items) items.push(item);
        else byDay.set(day, [item]);
      }
    }
  }

  /** In any round. */
  sameDayAs(report: Report, keys = this.keysOf(report)): Item[] {
    const hits = keys.flatMap((key) => this.byKeyAndDay.get(key) ?? []);
    const found = hits.flatMap((byDay) => {
      // Looking at a few days costs less than working out which ones are near.
      const days = byDay.size <= SAME_EVENT_DAYS ? [...byDay.keys()] : daysToSearch([report]);
      return days.flatMap((day) => byDay.get(day) ?? []);
    });
    return [...new Set(found)].filter((item) => onSameDay(item, report));
  }

  sameOccasionAs(report: Report, keys?: readonly string[]): Item[] {
    return this.sameDayAs(report, keys).filter((item) => onSameOccasion(item, report));
  }
}
