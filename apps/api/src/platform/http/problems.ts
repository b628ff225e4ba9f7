import { PROBLEM_TITLES, statusOfProblem, type Problem } from '@istaka/contracts';
import type { FastifyReply } from 'fastify';
import type { Refusal } from '../refusal.js';

/** The one place where a refusal becomes HTTP. Sets the reply's status, and gives its body. */
export function asProblem(reply: FastifyReply, { ok, code, ...details }: Refusal): Problem {
  const status = statusOfProblem(code);
  reply.status(status).type('application/problem+json');
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  return {
    type: `urn:istaka:problem:${code}`,
    title: PROBLEM_TITLES[code],
    status,
    code,
    ...details,
  };
}
