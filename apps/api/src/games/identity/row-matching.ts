import type { KnownGame } from './known-game.js';
import {
  ReportIndex,
  peopleKeys,
  resultKey,
  resultKeys,
  type PersonOf,
  type Report,
} from './same-game.js';

/** Stands for a player who was erased: their name in a later file leads to nobody. */
const ANYONE = '*';

/** A game together with its copies. It answers for one row of a file, and no more. */
interface RealGame {
  readonly reports: KnownGame[];
  row: Row | null;
}

/** What rows that read the same may be matched with. */
interface Candidates {
  /** Those whose result is the row's today come first, `current` of them. */
  readonly games: readonly RealGame[];
  readonly current: number;
  firstFree: number;
  exhausted: boolean;
}

interface Row {
  readonly candidates: Candidates;
  game: RealGame | null;
}

function withAnyone(players: readonly string[]): string[][] {
  return players.reduce<string[][]>(
    (choices, player) =>
      choices.flatMap((choice) => [
        [...choice, player],
        [...choice, ANYONE],
      ]),
    [[]],
  );
}

function take(row: Row, game: RealGame): true {
  game.row = row;
  row.game = game;
  return true;
}

function takeFree(row: Row, limit: number): boolean {
  const { candidates } = row;
  while (candidates.games[candidates.firstFree]?.row) candidates.firstFree++;
  const game = candidates.firstFree < limit && candidates.games[candidates.firstFree];
  return game ? take(row, game) : false;
}

/** Kuhn's matching: an amended game fits two rows, and the one that has it may do with another. */
function takeAny(row: Row, tried: Set<Candidates>): boolean {
  const { candidates } = row;
  if (candidates.exhausted || tried.has(candidates)) return false;
  tried.add(candidates);
  if (takeFree(row, Infinity)) return true;
  const freed = candidates.games.find((game) => game.row && takeAny(game.row, tried));
  return freed ? take(row, freed) : false;
}

/** Compares the rows of one results file with the stored games that they could be. */
export class RowMatcher {
  private readonly realGames = new Map<string, RealGame>();
  private readonly byResult: ReportIndex<KnownGame>;
  private byPeople: ReportIndex<KnownGame> | undefined;
  private readonly knownPerson: PersonOf;

  constructor(
    private readonly stored: readonly KnownGame[],
    private readonly importId: string,
    private readonly personOf: PersonOf,
    private readonly erased: ReadonlySet<string>,
  ) {
    this.knownPerson = (id) => (erased.has(id) ? ANYONE : personOf(id));
    this.byResult = new ReportIndex((game) => resultKeys(game, this.knownPerson), stored);
    for (const game of stored.toSorted((a, b) => a.recordingNumber - b.recordingNumber)) {
      const real = this.realGameOf(game) ?? { reports: [], row: null };
      real.reports.push(game);
      this.realGames.set(game.copyOf ?? game.id, real);
    }
  }

  /** For each row, the stored game that it is, or null. As many as can be are matched. */
  match(reports: readonly Report[]): (KnownGame | null)[] {
    if (this.stored.length === 0) return reports.map(() => null);
    const shared = new Map<string, Candidates>();
    const rows = reports.map((report): Row => {
      const key = [report.days, report.round, resultKey(report.versions[0], this.personOf)].join();
      const candidates = shared.get(key) ?? this.candidatesOf(report);
      shared.set(key, candidates);
      return { candidates, game: null };
    });
    for (const row of rows) takeFree(row, row.candidates.current);
    for (const row of rows) if (!row.game) row.candidates.exhausted = !takeAny(row, new Set());
    return rows.map(({ game }, at) => {
      const report = reports[at];
      return game && report ? this.reportToHold(game, report) : null;
    });
  }

  hasTwin(report: Report): boolean {
    return this.stored.length > 0 && this.twinsOf(report).some(({ rated }) => rated);
  }

  /** Stored games that are a row's but are not rated, so that the row is added all the same. */
  unratedTwinsOf(report: Report): KnownGame[] {
    return this.stored.length === 0 ? [] : this.twinsOf(report).filter(({ rated }) => !rated);
  }

  /** After `match`: a game that no row is, but that differs from this one only in scores or round. */
  nearMissOf(report: Report): KnownGame | null {
    if (this.stored.length === 0) return null;
    this.byPeople ??= new ReportIndex((game) => peopleKeys(game, this.personOf), this.stored);
    const near = [
      ...this.byResult.sameDayAs(report).filter(({ round }) => round !== report.round),
      ...this.byPeople.sameOccasionAs(report),
    ];
    const isLeftOver = (game: KnownGame): boolean =>
      game.rated && game.standing === 'counts' && !this.realGameOf(game)?.row;
    return near.find(isLeftOver) ?? null;
  }

  private realGameOf({ id, copyOf }: KnownGame): RealGame | undefined {
    return this.realGames.get(copyOf ?? id);
  }

  private keysOf({ versions: [{ players, scores }] }: Report): string[] {
    const choices = this.erased.size > 0 ? withAnyone(players) : [players];
    return choices.map((choice) => resultKey({ players: choice, scores }, this.knownPerson));
  }

  private twinsOf(report: Report): KnownGame[] {
    return this.byResult.sameOccasionAs(report, this.keysOf(report));
  }

  private candidatesOf(report: Report): Candidates {
    const own = resultKey(report.versions[0], this.personOf);
    const twins = this.twinsOf(report).sort((a, b) => a.recordingNumber - b.recordingNumber);
    // An import that goes on after a restart has used up the games that it holds.
    const isOpen = ({ reports }: RealGame): boolean =>
      reports.some(({ rated }) => rated) &&
      !reports.some(({ holders }) => holders.includes(this.importId));
    const realGamesOf = (games: readonly KnownGame[]): RealGame[] =>
      [...new Set(games.flatMap((game) => this.realGameOf(game) ?? []))].filter(isOpen);
    const current = twins.filter(({ versions }) => resultKey(versions[0], this.personOf) === own);
    return {
      games: realGamesOf([...current, ...twins]),
      current: realGamesOf(current).length,
      firstFree: 0,
      exhausted: false,
    };
  }

  /** The one that stays the row's if a merge is undone, and otherwise the one that counts. */
  private reportToHold({ reports }: RealGame, row: Report): KnownGame | null {
    const [only, another] = reports;
    if (!another) return only ?? null;
    const rank = (game: KnownGame): number =>
      4 * Number(game.rated) + 2 * Number(hasSameIds(game, row)) + Number(game.copyOf === null);
    return reports.toSorted((a, b) => rank(b) - rank(a))[0] ?? null;
  }
}

/** Whether the game is the row's with no merge to thank for it. */
function hasSameIds(game: Report, row: Report): boolean {
  const asStored: PersonOf = (id) => id;
  return resultKeys(game, asStored).includes(resultKey(row.versions[0], asStored));
}
