import cookie from '@fastify/cookie';
import proxy from '@fastify/http-proxy';
import { StandardSchemaValidationPipe, type DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { Sessions } from '../accounts/sessions.js';
import type { Log } from '../log.js';
import { Refused } from '../refusal.js';
import type { Settings } from '../settings.js';
import { MAX_JSON_BYTES, readBodies } from './bodies.js';
import { guardRoutes } from './gate.js';
import { limitRates } from './rate-limits.js';
import { FailureFilter, RefusalInterceptor, sendFailure } from './refusals.js';
import { setSecurityHeaders } from './security-headers.js';

const PREFIX = 'api/v1';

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

export async function createServer(
  module: DynamicModule,
  { settings, log, siteUrl }: { settings: Settings; log: Log; siteUrl: string | null },
): Promise<NestFastifyApplication> {
  // A query string may hold a one-time token, so only the path is logged.
  const req = ({ method, url }: FastifyRequest): object => ({ method, path: url.split('?')[0] });
  const adapter = new FastifyAdapter({
    loggerInstance: log.pino.child({}, { serializers: { req } }),
    genReqId: () => randomUUID(),
    bodyLimit: MAX_JSON_BYTES,
    trustProxy: settings.trustProxy,
    frameworkErrors: (error: Error, _: unknown, reply: FastifyReply) => sendFailure(reply, error),
  });
  const app = await NestFactory.create<NestFastifyApplication>(module, adapter, {
    logger: false,
    abortOnError: false,
    bodyParser: false,
  });
  app.setGlobalPrefix(PREFIX);
  app.useGlobalPipes(validation);
  app.useGlobalInterceptors(new RefusalInterceptor());
  app.useGlobalFilters(new FailureFilter());

  const fastify = adapter.getInstance<FastifyInstance>();
  setSecurityHeaders(fastify);
  await fastify.register(cookie);
  readBodies(fastify);
  guardRoutes(fastify, app.get(Sessions));
  if (settings.rateLimit) await limitRates(fastify);
  publishOpenApi(app, fastify);
  fastify.all('/api/*', (_, reply) => sendFailure(reply, new Refused('not-found')));
  if (siteUrl) {
    await fastify.register(proxy, {
      upstream: siteUrl,
      httpMethods: ['GET', 'HEAD'],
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

function publishOpenApi(app: NestFastifyApplication, fastify: FastifyInstance): void {
  const outline = new DocumentBuilder()
    .setTitle('Istaka')
    .setDescription('The system of record for Turkish Scrabble')
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'opaque' })
    .build();
  let document: object | undefined;
  fastify.get(
    `/${PREFIX}/openapi.json`,
    () => (document ??= SwaggerModule.createDocument(app, outline)),
  );
}
