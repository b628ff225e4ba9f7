import type { FastifyInstance, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Settings } from '../../app/settings.js';

export const REQUEST_ID = 'x-request-id';

// An allow-list: an invitation's id is its secret, and so may be that of a route yet to come.
const HAS_PUBLIC_ID = /^\/api\/v1\/(games|tournaments|disputes|players)\//;

export function requestIds({ trustProxy }: Settings): (request: IncomingMessage) => string {
  return ({ headers }) => {
    const given = trustProxy && headers[REQUEST_ID];
    return typeof given === 'string' && /^[\w.=-]{1,128}$/.test(given) ? given : randomUUID();
  };
}

/** The route's pattern, never the path or the query that was asked for: either may hold a token. */
export function describeRequest({ method, routeOptions, params }: FastifyRequest): object {
  const route = routeOptions.url ?? '';
  return {
    method,
    route,
    id: HAS_PUBLIC_ID.test(route) ? (params as { id?: string }).id : undefined,
  };
}

/** Answers with the request's id, and from the level `info` on logs a line for each request. */
export function logRequests(fastify: FastifyInstance, { logLevel }: Settings): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    // On the raw response, which is all that an event stream uses.
    reply.raw.setHeader(REQUEST_ID, request.id);
    done();
  });
  if (logLevel !== 'info' && logLevel !== 'debug') return;
  fastify.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    request.log.info({ req: request, status, ms: Math.round(elapsedTime * 10) / 10 }, 'Answered');
    done();
  });
}
