import { isRefusal } from '@istaka/event-store';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import { isOutage } from '../database/failures.js';
import { Refused, refuse, type Refusal } from '../refusal.js';
import { tooLarge } from './bodies.js';
import { asProblem } from './problems.js';

/** Sends a handler's refusal as a problem. An interceptor would cost every request a chain of observables. */
export class RefusingAdapter extends FastifyAdapter {
  override reply(reply: FastifyReply, answer: Refusal | object, status?: number): FastifyReply {
    if (isRefusal(answer)) return reply.send(asProblem(reply, answer));
    return super.reply(reply, answer, status);
  }
}

@Catch()
export class FailureFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendFailure(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}

/** A caller whose presumed login has ended is told that, whatever else is wrong with the request. */
export function sendFailure(reply: FastifyReply, error: unknown): void {
  const { precondition } = reply.request;
  if (!precondition || isOutage(error)) return sendProblem(reply, error);
  precondition.confirm().then(
    () => sendProblem(reply, error),
    (cause: unknown) => sendProblem(reply, cause),
  );
}

function sendProblem(reply: FastifyReply, error: unknown): void {
  const refusal = refusalOf(error, reply);
  if (refusal.code === 'internal' || refusal.code === 'unavailable')
    reply.log.error({ req: reply.request, err: error }, 'A request failed');
  // A proxy loses the answer if we hang up during its upload. It limits the size itself.
  if (refusal.code === 'too-large' && reply.request.ips) reply.removeHeader('connection');
  void reply.send(asProblem(reply, refusal));
}

function refusalOf(error: unknown, { request }: FastifyReply): Refusal {
  if (error instanceof Refused) return error.refusal;
  const status = statusOf(error);
  if (status === 404) return refuse('not-found');
  if (status === 413) return tooLarge(request);
  if (status === 415) return refuse('unsupported-media-type');
  if (status < 500 && error instanceof Error) return refuse('malformed', { detail: error.message });
  return refuse(isOutage(error) ? 'unavailable' : 'internal');
}

function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
}
