import type { FastifyInstance, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Features } from '../feature.js';
import type { PlatformSettings } from '../settings.js';
import { PREFIX } from './openapi.js';

export const REQUEST_ID = 'x-request-id';

export function requestIds({ trustProxy }: PlatformSettings): (request: IncomingMessage) => string {
  return ({ headers }) => {
    const given = trustProxy && headers[REQUEST_ID];
    return typeof given === 'string' && /^[\w.=-]{1,128}$/.test(given) ? given : randomUUID();
  };
}

/** The route's pattern, never the path or the query that was asked for: either may hold a token. */
export function requestDescriber(features: Features): (request: FastifyRequest) => object {
  const prefixes = features.all('pathsWithPublicIds').map((path) => `/${PREFIX}/${path}/`);
  return ({ method, routeOptions, params }) => {
    const route = routeOptions.url ?? '';
    const hasPublicId = prefixes.some((prefix) => route.startsWith(prefix));
    return { method, route, id: hasPublicId ? (params as { id?: string }).id : undefined };
  };
}

/** Answers with the request's id, and from the level `info` on logs a line for each request. */
export function logRequests(fastify: FastifyInstance, { logLevel }: PlatformSettings): void {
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
