import { problemSchema, type Role } from '@istaka/contracts';
import { HttpCode, UseInterceptors, applyDecorators } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import {
  ApiBearerAuth,
  ApiBody,
  ApiConsumes,
  ApiExtension,
  ApiHeader,
  ApiOperation,
  ApiResponse,
  getSchemaPath,
  type SchemaObject,
} from '@nestjs/swagger';
import { z } from 'zod';
import { PolledAnswers } from './polled-answers.js';

export interface RouteRules {
  /** Who gets as far as the handler, which then checks the caller's part in the game or dispute. */
  readonly access: 'anyone' | 'account' | readonly Role[];
  /**
   * A guest counts as an account here. Without it a guest is refused, or is a stranger where anyone
   * may call.
   */
  readonly guests?: boolean;
  /** It lets a stranger in as a guest, so one address may call it only so often. */
  readonly makesGuest?: boolean;
  /** The body is a file, which the handler gets as bytes whatever type the client calls it. */
  readonly upload?: { readonly types: readonly string[]; readonly maxBytes: number };
  /** Takes a password, so it has a tighter rate limit, and ignores a stale token. */
  readonly credentials?: boolean;
  /** Its answer lets someone in, so it is kept for a retry only in encrypted form. */
  readonly secretAnswer?: boolean;
  /** It does not look the token up, and so answers while the database does not. */
  readonly ignoresLogin?: boolean;
  /**
   * A token that was good here before is checked by the command's own statement, which saves a query.
   * The handler must answer through `EventStore.execute`, and use only the caller's id.
   */
  readonly presumesLogin?: boolean;
  /** Open pages ask for it again and again, so it has an ETag and is compressed. */
  readonly polled?: boolean;
}

interface RouteOptions extends RouteRules {
  /** A JSON schema, or the media type of a file. Left out, the answer is empty. */
  readonly answer?: z.ZodType | string;
  readonly created?: boolean;
  /** A POST is one of these two. `app/once.test.ts` holds it to that. */
  readonly idempotent?: boolean;
  readonly storesNothing?: boolean;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    rules?: RouteRules;
  }
}

/** The schemas that OpenAPI names once, for routes to refer to. */
export const NAMED_SCHEMAS = {
  Problem: z.toJSONSchema(problemSchema, { target: 'openapi-3.0' }) as SchemaObject,
};
const PROBLEM = { 'application/problem+json': { schema: { $ref: getSchemaPath('Problem') } } };

/** States a route once, for the guard, the body parser and OpenAPI alike. */
export function Route(summary: string, options: RouteOptions): MethodDecorator {
  const { answer, created, idempotent, storesNothing, ...rules } = options;
  const status = created ? 201 : answer ? 200 : 204;
  const content =
    typeof answer === 'string' ? { content: { [answer]: {} } } : { standardSchema: answer };
  const binary = { schema: { type: 'string', format: 'binary' } };
  return applyDecorators(
    RouteConfig({ rules }),
    HttpCode(status),
    ApiOperation({ summary }),
    ApiExtension('x-access', rules.access),
    ...(rules.guests ? [ApiExtension('x-guests', true)] : []),
    ApiResponse({ status, description: 'Done', ...content }),
    ApiResponse({ status: 'default', description: 'Refused', content: PROBLEM }),
    ...(rules.access === 'anyone' ? [] : [ApiBearerAuth()]),
    ...(rules.polled
      ? [UseInterceptors(PolledAnswers), ApiResponse({ status: 304, description: 'Unchanged' })]
      : []),
    ...(rules.upload
      ? [
          ApiConsumes(...rules.upload.types),
          ApiBody(binary),
          ApiExtension('x-max-bytes', rules.upload.maxBytes),
        ]
      : []),
    ...(idempotent ? [ApiHeader({ name: 'Idempotency-Key', required: false })] : []),
    ...(storesNothing ? [ApiExtension('x-stores-nothing', true)] : []),
  );
}
