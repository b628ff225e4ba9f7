import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import helmet from 'helmet';

const headersOver = (protocol: 'http' | 'https'): ReturnType<typeof helmet> =>
  helmet({
    // No answer is a page, so one that a browser opens as a page may load and run nothing.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: protocol === 'https' && { includeSubDomains: false },
    // Browsers report these two as errors on a hall's plain HTTP.
    crossOriginOpenerPolicy: protocol === 'https',
    originAgentCluster: false,
  });

const [PLAIN, SECURE] = [headersOver('http'), headersOver('https')];

/** Sets them on the raw response, so that an event stream, which bypasses Fastify, has them too. */
export function secure({ raw, protocol }: FastifyRequest, reply: FastifyReply): FastifyReply {
  (protocol === 'https' ? SECURE : PLAIN)(raw, reply.raw, () => undefined);
  return reply;
}

export function setSecurityHeaders(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    // What is passed on from the site comes with a policy of its own.
    if (request.routeOptions.url?.startsWith('/api/') ?? true) secure(request, reply);
    done();
  });
}
