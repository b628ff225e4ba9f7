import type { FileProblem, Problem, ProblemCode } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';

type Details = Omit<Problem, 'type' | 'title' | 'status' | 'code'>;

/** What a command or a query returns in place of its answer. It becomes a problem document. */
export type Refusal = { readonly ok: false; readonly code: ProblemCode } & Readonly<Details>;

export type Refusable<Answer> = Answer | Refusal;

export function refuse(code: ProblemCode, details: Details = {}): Refusal {
  return { ok: false, code, ...details };
}

/** Carries a refusal out of a guard, pipe or parser, where the framework takes no return value. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(code: ProblemCode, details?: Details) {
    super(code);
    this.refusal = refuse(code, details);
  }
}

/** For work that nobody waits for, where a refusal would otherwise pass for success. */
export function throwIfRefused(answer: unknown): void {
  if (isRefusal(answer)) throw new Error(`Refused: ${JSON.stringify(answer)}`);
}

/** A file reader's failure, with its line and its own code for the cause. */
export function unreadableFile(failure: { line: number; code: string; message: string }): Refusal {
  const { line, code: reason, message } = failure;
  return refuse('unreadable-file', { line, reason, detail: `Line ${String(line)}: ${message}` });
}

/** All that is wrong with a spreadsheet or a tournament file, led by the first. */
export function unreadableRows(problems: readonly FileProblem[]): Refusal {
  const [first = { line: 1, code: 'empty-file', message: '' }] = problems;
  return { ...unreadableFile(first), problems };
}
