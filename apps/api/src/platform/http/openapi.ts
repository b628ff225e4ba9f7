import type { DynamicModule, INestApplication } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { NAMED_SCHEMAS } from './route.js';

export const PREFIX = 'api/v1';

export function openApiOf(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('Istaka')
    .setDescription('The system of record for Turkish Scrabble')
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'opaque' })
    .build();
  outline.components = { ...outline.components, schemas: NAMED_SCHEMAS };
  return SwaggerModule.createDocument(app, outline);
}

/** Nest's preview creates no provider, so this needs no database. */
export async function previewOpenApi(module: DynamicModule): Promise<OpenAPIObject> {
  const options = { preview: true, logger: false, abortOnError: false } as const;
  const app = await NestFactory.create(module, new FastifyAdapter(), options);
  return openApiOf(app.setGlobalPrefix(PREFIX));
}
