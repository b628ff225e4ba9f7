import type { FileProblem, Problem, ProblemCode } from '@istaka/contracts';

type Particulars = Omit<Problem, 'type' | 'title' | 'status' | 'code'>;

/** What a command or a query returns in place of its answer. It becomes a problem document. */
export type Refusal = { readonly ok: false; readonly code: ProblemCode } & Readonly<Particulars>;

export type Refusable<Answer> = Answer | Refusal;

export function refuse(code: ProblemCode, particulars: Particulars = {}): Refusal {
  return { ok: false, code, ...particulars };
}

/** Carries a refusal out of a guard, pipe or parser, where the framework takes no return value. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(code: ProblemCode, particulars?: Particulars) {
    super(code);
    this.refusal = refuse(code, particulars);
  }
}

/** A file reader's failure, with its line and its own code for the cause. */
export function unreadableFile(failure: { line: number; code: string; message: string }): Refusal {
  const { line, code: reason, message } = failure;
  return refuse('unreadable-file', { line, reason, detail: `Line ${String(line)}: ${message}` });
}

/** All that is wrong with a sheet or a tournament file, led by the first. */
export function unreadableSheet(problems: readonly FileProblem[]): Refusal {
  const [first = { line: 1, code: 'empty-file', message: '' }] = problems;
  return { ...unreadableFile(first), problems };
}
