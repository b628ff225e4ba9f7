import type { FastifyReply } from 'fastify';
import { SESSION_COOKIE } from '../../platform/index.js';
import { SESSION_SECONDS } from './sessions.js';

// Browsers drop a Secure cookie on plain HTTP, which is what a hall's network is.
const COOKIE = { path: '/', httpOnly: true, sameSite: 'lax', secure: 'auto' } as const;

export function setSessionCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(SESSION_COOKIE, token, { ...COOKIE, maxAge: SESSION_SECONDS });
}

export function clearSessionCookie(reply: FastifyReply): void {
  reply.clearCookie(SESSION_COOKIE, COOKIE);
}
