import { SITE_HEADER, type Account } from '@istaka/contracts';
import type { Precondition } from '@istaka/event-store';
import type { INestApplicationContext, Type } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Features } from '../feature.js';
import { Port } from '../port.js';
import { Refused } from '../refusal.js';
import type { RouteRules } from './route.js';

declare module 'fastify' {
  interface FastifyRequest {
    account: Account | null;
    /** Set while `account` is only presumed. */
    precondition: Precondition | null;
  }
}

export const SESSION_COOKIE = 'istaka_session';

export interface Login {
  readonly account: Account | null;
  readonly precondition?: Precondition;
}

interface Authenticator {
  accountOf(token: string): Promise<Account | null>;
  /** The same for one of a crowd, who can wait a moment to share the query. */
  accountOfPoller(token: string): Promise<Account | null>;
  /** For a route that presumes the login. Only a token that is new there is looked up. */
  presume(token: string): Promise<Login>;
}

export const AUTHENTICATOR = new Port<Type<Authenticator>>(
  'the provider that knows whose a token is',
);

export function tokenOf(request: FastifyRequest): string | undefined {
  return bearerOf(request) ?? request.cookies[SESSION_COOKIE];
}

function bearerOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(.*)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function isRead(request: FastifyRequest): boolean {
  return request.method === 'GET' || request.method === 'HEAD';
}

/** Login and roles, checked before a body is read, so that a stranger cannot send a large one. */
export function guardRoutes(fastify: FastifyInstance, app: INestApplicationContext): void {
  const sessions = app.get(app.get(Features).adapterOf(AUTHENTICATOR));
  async function loginOf(token: string | undefined, rules: RouteRules): Promise<Login> {
    if (!token) return { account: null };
    if (rules.presumesLogin) return sessions.presume(token);
    return { account: await sessions[rules.polled ? 'accountOfPoller' : 'accountOf'](token) };
  }

  fastify.decorateRequest('account', null);
  fastify.decorateRequest('precondition', null);
  fastify.addHook('onRequest', async (request) => {
    const { rules } = request.routeOptions.config;
    if (!rules || rules.ignoresLogin || (rules.credentials && rules.access === 'anyone')) return;
    const { account, precondition = null } = await loginOf(tokenOf(request), rules);
    if (account?.guest && !rules.guests) {
      if (rules.access === 'anyone') return;
      throw new Refused('members-only');
    }
    request.account = account;
    request.precondition = precondition;

    const byCookie = bearerOf(request) === undefined;
    // A program with a dead token is told so, rather than quietly shown a spectator's view.
    if (!account && (rules.access !== 'anyone' || !byCookie)) throw new Refused('unauthenticated');
    if (!account || rules.access === 'anyone') return;
    // Another site can make a browser send the cookie, but not this header.
    if (byCookie && !isRead(request) && !request.headers[SITE_HEADER]) {
      throw new Refused('forbidden', { detail: `With a cookie, send the header ${SITE_HEADER}` });
    }
    if (rules.access !== 'account' && !rules.access.some((role) => account.roles.includes(role))) {
      throw new Refused('forbidden', { detail: `It takes the role ${rules.access.join(' or ')}` });
    }
  });
}
