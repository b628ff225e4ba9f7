import { idSchema } from '@istaka/contracts';
import type { Idempotency } from '@istaka/event-store';
import { canonicalJson } from '@istaka/record';
import { Param, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { nodeCryptography } from '../keys/node-cryptography.js';
import { Refused } from '../refusal.js';
import type { Caller } from './caller.js';

const MAX_KEY_LENGTH = 255;

function requestOf(context: ExecutionContext): FastifyRequest {
  return context.switchToHttp().getRequest<FastifyRequest>();
}

function idempotencyOf(request: FastifyRequest, playerId: string): Idempotency | null {
  const key = request.headers['idempotency-key'];
  if (request.method !== 'POST' || !key) return null;
  if (key.length > MAX_KEY_LENGTH) {
    throw new Refused('malformed', { detail: 'Idempotency-Key: longer than 255 characters' });
  }
  const { sha256 } = nodeCryptography;
  const [path, query] = request.url.split('?');
  const body = Buffer.isBuffer(request.body) ? sha256(request.body) : request.body;
  return {
    id: sha256(JSON.stringify([playerId, path, key])),
    requestHash: sha256(canonicalJson({ query, body })),
  };
}

/** Who is calling. Null only on a route that is open to anyone. */
export const Me = createParamDecorator((_: unknown, context): Caller | null => {
  const request = requestOf(context);
  const { account } = request;
  return account && { idempotency: idempotencyOf(request, account.playerId), ...account };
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
