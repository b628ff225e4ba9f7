import { NextResponse, type NextRequest } from 'next/server';
import { randomHex } from './api/random.js';

const POLICY_HEADER = 'content-security-policy';

/** It has no `upgrade-insecure-requests`, because a hall's network has no certificate. */
function policyWith(nonce: string): string {
  // Reloading on change evaluates code and injects styles.
  const reloads = process.env.NODE_ENV === 'development';
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${reloads ? " 'unsafe-eval'" : ''}`,
    `style-src 'self'${reloads ? " 'unsafe-inline'" : ''}`,
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** The security headers that differ by request. The others are in `next.config.js`. */
export function proxy(request: NextRequest): NextResponse {
  const policy = policyWith(randomHex(16));
  // Next reads the nonce from the request, and puts it on each of its scripts.
  const headers = new Headers(request.headers);
  headers.set(POLICY_HEADER, policy);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set(POLICY_HEADER, policy);
  if (headers.get('x-forwarded-proto') === 'https')
    response.headers.set('strict-transport-security', 'max-age=31536000');
  return response;
}

export const config = { matcher: '/((?!_next/static/).*)' };
