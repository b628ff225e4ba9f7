import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refused, refuse, type Refusal } from '../refusal.js';

const MEGABYTE = 1024 * 1024;
export const MAX_JSON_BYTES = MEGABYTE;
const MAX_JSON_DEPTH = 16;
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** Anything that could not be walked, hashed or stored is refused before any code tries to. */
function faultIn(value: unknown, depth: number): string | null {
  if (typeof value === 'string') return /\p{Cs}/u.test(value) ? 'half a surrogate pair' : null;
  if (typeof value === 'number') return Number.isFinite(value) ? null : 'a number out of range';
  if (typeof value !== 'object' || value === null) return null;
  if (depth > MAX_JSON_DEPTH) return `more than ${String(MAX_JSON_DEPTH)} levels`;
  for (const [key, inner] of Object.entries(value)) {
    const fault = faultIn(key, depth) ?? faultIn(inner, depth + 1);
    if (fault) return fault;
  }
  return null;
}

function parseJson(bytes: Buffer): unknown {
  let body: unknown;
  try {
    body = JSON.parse(UTF_8.decode(bytes));
  } catch {
    throw new Refused('malformed', { detail: 'The body is not JSON in UTF-8' });
  }
  const fault = faultIn(body, 1);
  if (fault) throw new Refused('malformed', { detail: `The body holds ${fault}` });
  return body;
}

export function tooLarge({ routeOptions }: FastifyRequest): Refusal {
  const megabytes = String(routeOptions.bodyLimit / MEGABYTE);
  return refuse('too-large', { detail: `This route takes up to ${megabytes} MB` });
}

/** The route decides how its body is read, since clients label files with any type at all. */
export function readBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    const upload = route.config?.rules?.upload;
    if (upload) route.bodyLimit = upload.maxBytes;
  });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, bytes, done) => {
    try {
      if (request.routeOptions.config.rules?.upload) done(null, bytes);
      else if (bytes.length === 0) done(null, undefined);
      // A form on another site cannot send this type, so it cannot log a browser in either.
      else if (/^application\/json\b/i.test(request.headers['content-type'] ?? '')) {
        done(null, parseJson(bytes));
      } else throw new Refused('malformed', { detail: 'Send JSON, as application/json' });
    } catch (error) {
      done(error instanceof Error ? error : new Error(String(error)));
    }
  });
}
