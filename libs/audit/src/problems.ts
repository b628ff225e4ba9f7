export type ProblemCode =
  // The log itself
  | 'bad-checkpoint'
  | 'untrusted-key'
  | 'bad-tile'
  | 'bad-leaf'
  // The log, beside an earlier checkpoint or a receipt
  | 'fork'
  | 'rolled-back'
  | 'other-log'
  | 'lost-in-restore'
  | 'receipt-not-logged'
  | 'receipt-differs'
  // What the log says, beside what follows from it
  | 'bad-record'
  | 'deal-not-logged'
  | 'false-list'
  | 'false-ranks'
  // The site, beside the log
  | 'game-dropped'
  | 'game-not-logged'
  | 'result-changed'
  | 'rating-differs'
  | 'ranking-differs'
  | 'merge-differs'
  | 'standing-differs'
  | 'list-differs';

export interface Problem {
  readonly code: ProblemCode;
  /** What it is about: an id, a tile's path, or a log's name. */
  readonly subject: string;
  readonly message: string;
}

export function problem(code: ProblemCode, subject: string, message: string): Problem {
  return { code, subject, message };
}

/** There is no verdict, for a reason that is no sign of a lie: the site is away, busy or newer. */
export class CannotAudit extends Error {}

/** A fault after which nothing more in the log can be believed. */
export class BrokenLog extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Says in which fields the two differ. Null if in none. */
export function differences<Facts extends object>(shown: Facts, logged: Facts): string | null {
  const theirs = new Map<string, unknown>(Object.entries(shown));
  const found = Object.entries(logged).flatMap(([field, value]) => {
    const [one, other] = [JSON.stringify(theirs.get(field) ?? null), JSON.stringify(value)];
    return one === other ? [] : `${field} ${one}, where the log gives ${other}`;
  });
  return found.length > 0 ? found.join('; ') : null;
}
