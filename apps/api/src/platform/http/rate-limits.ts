import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import { logInSchema } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refused } from '../refusal.js';
import { isRead } from './gate.js';

/** Enough for a school class behind one address. */
const GUESTS_AN_HOUR = 60;

const namedSchema = logInSchema.pick({ username: true });

/** An IPv6 client has a whole network of addresses to choose from, so the network counts. */
function addressOf({ ip }: FastifyRequest): string {
  return normalizeIP(ip);
}

/** Whose password is tried, read as the route itself will read it. */
function targetOf(request: FastifyRequest): string {
  if (request.account) return request.account.playerId;
  const username = namedSchema.safeParse(request.body).data?.username;
  return `${addressOf(request)} ${searchKey(username ?? '')}`;
}

/** A whole hall shares one address, so the tight limits are by account, not by address. */
export async function limitRates(fastify: FastifyInstance): Promise<void> {
  await fastify.register(rateLimit, { global: false });
  const aMinute = (max: number, keyGenerator: (request: FastifyRequest) => string) =>
    fastify.createRateLimit({ max, keyGenerator, timeWindow: 60_000 });
  // In this order, a guesser who is turned away uses up none of the hall's allowance.
  const onPasswords = [aMinute(20, targetOf), aMinute(1200, addressOf)];
  const onWrites = [aMinute(1200, (request) => request.account?.playerId ?? addressOf(request))];
  const onGuests = fastify.createRateLimit({
    max: GUESTS_AN_HOUR,
    keyGenerator: addressOf,
    timeWindow: 3_600_000,
  });

  fastify.addHook('preHandler', async (request, reply) => {
    const { rules } = request.routeOptions.config;
    if (!rules || isRead(request)) return;
    const limits = rules.credentials ? onPasswords : onWrites;
    for (const limit of rules.makesGuest ? [onGuests] : limits) {
      const count = await limit(request);
      if (!count.isAllowed && count.isExceeded) {
        reply.header('retry-after', count.ttlInSeconds);
        throw new Refused(rules.makesGuest ? 'too-many-guests' : 'rate-limited');
      }
    }
  });
}
