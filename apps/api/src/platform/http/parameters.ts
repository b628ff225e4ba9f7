import { idSchema } from '@istaka/contracts';
import { Param, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Refused } from '../refusal.js';
import type { Caller } from './caller.js';
import { requestKeyOf } from './request-key.js';

function requestOf(context: ExecutionContext): FastifyRequest {
  return context.switchToHttp().getRequest<FastifyRequest>();
}

/** The request's `Idempotency-Key`, on a route that has no caller to carry it. */
export const Key = createParamDecorator((_: unknown, context) => requestKeyOf(requestOf(context)));

/** Who is calling. Null only on a route that is open to anyone. */
export const Me = createParamDecorator((_: unknown, context): Caller | null => {
  const request = requestOf(context);
  const { account, precondition } = request;
  return account && { idempotency: requestKeyOf(request), precondition, ...account };
});

/** The uploaded file. */
export const Upload = createParamDecorator((_: unknown, context): Buffer => {
  const { body } = requestOf(context);
  if (Buffer.isBuffer(body) && body.length > 0) return body;
  throw new Refused('unreadable-file', { detail: 'The file is empty', reason: 'empty', line: 1 });
});

/** An id in the path. One that is not even well formed names nothing, so it is a 404. */
export function Id(name = 'id'): ParameterDecorator {
  return Param(name, {
    transform: (value: string): string => {
      const id = idSchema.safeParse(value).data;
      if (!id) throw new Refused('not-found');
      return id;
    },
  });
}

/** A number in the path, counting from 1. */
export function Ordinal(name: string): ParameterDecorator {
  return Param(name, {
    transform: (value: string | number): number => {
      if (!/^[1-9]\d{0,4}$/.test(String(value))) throw new Refused('not-found');
      return Number(value);
    },
  });
}
