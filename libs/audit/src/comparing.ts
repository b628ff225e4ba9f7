import { CannotAudit, type Problem } from './problems.js';
import type { OnProgress, Progress } from './progress.js';
import { REQUESTS_AT_ONCE } from './site.js';

/** Holds what was read against the ledger, as the ledger stands when it is called. */
export type Judge = () => Problem[];
/** Reads one thing from the site. */
export type Comparison = () => Promise<Judge>;

interface Suspect {
  readonly comparison: Comparison;
  readonly judge: Judge;
  readonly problems: readonly Problem[];
}

const keyOf = ({ code, subject }: Problem): string => `${code} ${subject}`;

function judgedAgain({ comparison, problems }: Suspect, judge: Judge): Suspect[] {
  const known = new Set(problems.map(keyOf));
  const still = judge().filter((found) => known.has(keyOf(found)));
  return still.length > 0 ? [{ comparison, judge, problems: still }] : [];
}

/**
 * Where the site and the log differ. Both move while a site is in use, so a difference is only a
 * suspicion at first, and is dropped as soon as any look shows the two agreeing.
 */
export class Suspicions {
  /** Why a comparison could not be made. What others have found is worth reporting all the same. */
  obstacle: CannotAudit | null = null;
  private suspects: Suspect[] = [];

  constructor(private readonly onProgress: OnProgress) {}

  get problems(): Problem[] {
    const all = this.suspects.flatMap(({ problems }) => problems);
    return [...new Map(all.map((found) => [keyOf(found), found])).values()];
  }

  look(step: Progress['step'], comparisons: readonly Comparison[]): Promise<void> {
    return this.inTurns(step, comparisons, async (comparison) => {
      const judge = await comparison();
      const problems = judge();
      return problems.length > 0 ? [{ comparison, judge, problems }] : [];
    });
  }

  /** After the ledger has grown. */
  judgeAgain(): void {
    this.suspects = this.suspects.flatMap((suspect) => judgedAgain(suspect, suspect.judge));
  }

  /** Where no suspicion can be confirmed, only what no delay could explain is kept. */
  giveUp(obstacle: CannotAudit): void {
    this.obstacle = obstacle;
    this.suspects = this.suspects.filter(({ problems }) =>
      problems.every(({ code }) => code === 'bad-record' || code === 'deal-not-logged'),
    );
  }

  lookAgain(): Promise<void> {
    return this.inTurns('again', this.suspects.splice(0), async (suspect) =>
      judgedAgain(suspect, await suspect.comparison()),
    );
  }

  private async inTurns<Item>(
    step: Progress['step'],
    items: readonly Item[],
    examine: (item: Item) => Promise<Suspect[]>,
  ): Promise<void> {
    const found: Suspect[][] = [];
    const queue = items.entries();
    let done = 0;
    const work = async (): Promise<void> => {
      for (const [at, item] of queue) {
        if (this.obstacle) return;
        try {
          found[at] = await examine(item);
        } catch (error) {
          if (!(error instanceof CannotAudit)) throw error;
          this.obstacle = error;
        }
        if (items.length > 1) this.onProgress({ step, done: ++done, total: items.length });
      }
    };
    await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, work));
    this.suspects = this.suspects.concat(found.flat());
  }
}
