import type { Problem, ProblemCode } from '@istaka/contracts';

/** The API's refusal, or `offline` when no answer came. */
export type Failure = Partial<Omit<Problem, 'code'>> & { readonly code: ProblemCode | 'offline' };

export class ApiError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.detail ?? failure.code);
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof ApiError ? error.failure : { code: 'internal' };
}

/** Whether the request may or may not have been carried out, so that trying again makes sense. */
export function isUnanswered(error: unknown): boolean {
  const { code } = failureOf(error);
  return code === 'offline' || code === 'unavailable';
}

/** What a preview shows now, where applying it was refused because it had become stale. */
export function freshPreviewIn<Preview>(error: unknown): Preview | undefined {
  return failureOf(error).preview as Preview | undefined;
}

export function codeOfStatus(status: number): ProblemCode {
  if (status === 413) return 'too-large';
  if (status === 429) return 'rate-limited';
  return status > 500 ? 'unavailable' : 'internal';
}
