import type { FastifyInstance } from 'fastify';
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

/** Sets them on the raw response, so that an event stream, which bypasses Fastify, has them too. */
export function setSecurityHeaders(fastify: FastifyInstance): void {
  const [plain, secure] = [headersOver('http'), headersOver('https')];
  fastify.addHook('onRequest', ({ raw, protocol, routeOptions: { url } }, reply, done) => {
    // What is passed on from the site comes with a policy of its own.
    if (url !== undefined && !url.startsWith('/api/')) return done();
    (protocol === 'https' ? secure : plain)(raw, reply.raw, () => done());
  });
}
