import cookie from '@fastify/cookie';
import { StandardSchemaValidationPipe, type DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import {
  LogController,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import type { Features } from '../feature.js';
import type { Log } from '../log.js';
import { Metrics } from '../monitoring/metrics.js';
import { Refused } from '../refusal.js';
import type { PlatformSettings } from '../settings.js';
import { MAX_JSON_BYTES, readBodies } from './bodies.js';
import { guardRoutes } from './gate.js';
import { PREFIX, openApiOf } from './openapi.js';
import { limitRates } from './rate-limits.js';
import { FailureFilter, RefusingAdapter, sendFailure } from './refusals.js';
import { REQUEST_ID, logRequests, requestDescriber, requestIds } from './request-log.js';
import { secure, setSecurityHeaders } from './security-headers.js';

const validation = new StandardSchemaValidationPipe({
  exceptionFactory: (issues) => {
    const fields = issues.slice(0, 20).map(({ path = [], message }) => ({
      path: path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.'),
      message,
    }));
    const detail = fields.map(({ path, message }) => `${path || 'body'}: ${message}`).join('; ');
    return new Refused('malformed', { detail, fields });
  },
});

interface ServerOptions {
  readonly settings: PlatformSettings;
  readonly features: Features;
  readonly log: Log;
  readonly siteUrl: string | null;
}

export async function createServer(
  module: DynamicModule,
  { settings, features, log, siteUrl }: ServerOptions,
): Promise<NestFastifyApplication> {
  const proxies = Number(settings.trustProxy);
  const adapter = new RefusingAdapter({
    loggerInstance: log.pino.child({}, { serializers: { req: requestDescriber(features) } }),
    logController: new LogController({
      disableRequestLogging: true,
      requestIdLogLabel: 'requestId',
    }),
    genReqId: requestIds(settings),
    // What arrives on an open connection during a stop is served, and the connection then closed.
    return503OnClosing: false,
    bodyLimit: MAX_JSON_BYTES,
    // Beyond our own proxies, X-Forwarded-For holds whatever the client wrote.
    trustProxy: proxies > 0 && ((_address: string, hop: number) => hop < proxies),
    frameworkErrors: (error: Error, request: FastifyRequest, reply: FastifyReply) =>
      sendFailure(secure(request, reply).header(REQUEST_ID, request.id), error),
  });
  const app = await NestFactory.create<NestFastifyApplication>(module, adapter, {
    logger: false,
    abortOnError: false,
    bodyParser: false,
  });
  app.setGlobalPrefix(PREFIX);
  app.useGlobalPipes(validation);
  app.useGlobalFilters(new FailureFilter());

  const fastify = adapter.getInstance<FastifyInstance>();
  setSecurityHeaders(fastify);
  logRequests(fastify, settings);
  if (settings.metricsAddress) app.get(Metrics).timeRequests(fastify);
  await fastify.register(cookie);
  readBodies(fastify);
  guardRoutes(fastify, app);
  if (settings.rateLimit) await limitRates(fastify);
  let document: object | undefined;
  fastify.get(`/${PREFIX}/openapi.json`, () => (document ??= openApiOf(app)));
  fastify.all('/api/*', (_, reply) => sendFailure(reply, new Refused('not-found')));
  if (siteUrl) {
    // It brings a second HTTP client, which the worker and the commands need not load.
    const { default: proxy } = await import('@fastify/http-proxy');
    await fastify.register(proxy, {
      upstream: siteUrl,
      // It would log whole addresses, and so the tokens of one-time links.
      disableRequestLogging: true,
      httpMethods: ['GET', 'HEAD'],
      // TCP's keep-alive probes are of no use within one machine, and Wine refuses to connect with them.
      undici: { connect: { keepAlive: false } },
      replyOptions: {
        // The site writes its public address into the previews of shared links.
        rewriteRequestHeaders: ({ host, protocol }, headers) => ({
          ...headers,
          'x-forwarded-host': host,
          'x-forwarded-proto': protocol,
        }),
      },
    });
  }
  return app;
}
