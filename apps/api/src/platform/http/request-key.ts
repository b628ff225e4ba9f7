import { canonicalJson } from '@istaka/record';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { RequestKey } from '../database/once.js';
import { nodeCryptography } from '../keys/node-cryptography.js';
import { Refused } from '../refusal.js';
import { tokenOf } from './gate.js';

const MAX_KEY_LENGTH = 255;

/** Before a login, a key belongs to the username, one-time link or nonce that it is sent with. */
const loginFieldsSchema = z
  .object({ username: z.unknown(), token: z.unknown(), nonce: z.unknown() })
  .partial();

export function requestKeyOf(request: FastifyRequest): RequestKey | null {
  const key = request.headers['idempotency-key'];
  if (request.method !== 'POST' || !key) return null;
  if (key.length > MAX_KEY_LENGTH) {
    throw new Refused('malformed', { detail: 'Idempotency-Key: longer than 255 characters' });
  }
  const { sha256 } = nodeCryptography;
  const [path, query] = request.url.split('?');
  const body = Buffer.isBuffer(request.body) ? sha256(request.body) : request.body;
  const owner = request.account?.playerId ?? loginFieldsSchema.safeParse(body).data;
  const id = sha256(JSON.stringify([owner, path, key]));
  const { credentials, secretAnswer } = request.routeOptions.config.rules ?? {};
  if (!credentials && !secretAnswer)
    return { id, requestHash: sha256(canonicalJson({ query, body })) };
  const token = request.account && tokenOf(request);
  return { id, requestHash: '', secret: canonicalJson({ key, token, query, body }) };
}
