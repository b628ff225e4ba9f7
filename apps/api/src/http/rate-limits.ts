import rateLimit from '@fastify/rate-limit';
import { searchKey } from '@istaka/lexicon';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refused } from '../refusal.js';
import { isRead } from './gate.js';

const namedSchema = z.object({ username: z.string() });

function usernameOf(request: FastifyRequest): string {
  const typed = namedSchema.safeParse(request.body).data?.username;
  return typed === undefined ? (request.account?.playerId ?? '') : searchKey(typed.slice(0, 200));
}

/** A whole hall shares one address, so the tight limits are by account, not by address. */
export async function limitRates(fastify: FastifyInstance): Promise<void> {
  await fastify.register(rateLimit, { global: false });
  const aMinute = (max: number, keyGenerator: (request: FastifyRequest) => string) =>
    fastify.createRateLimit({ max, keyGenerator, timeWindow: 60_000 });
  const onPasswords = [
    aMinute(1200, (request) => request.ip),
    aMinute(20, (request) => `${request.ip} ${usernameOf(request)}`),
  ];
  const onWrites = [aMinute(1200, (request) => request.account?.playerId ?? request.ip)];

  fastify.addHook('preHandler', async (request, reply) => {
    const { rules } = request.routeOptions.config;
    if (!rules || isRead(request)) return;
    for (const limit of rules.credentials ? onPasswords : onWrites) {
      const count = await limit(request);
      if (!count.isAllowed && count.isExceeded) {
        reply.header('retry-after', count.ttlInSeconds);
        throw new Refused('rate-limited');
      }
    }
  });
}
