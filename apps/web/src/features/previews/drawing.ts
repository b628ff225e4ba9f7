import bitter from '@fontsource/bitter/files/bitter-latin-700-normal.woff?bytes';
import bitterExtended from '@fontsource/bitter/files/bitter-latin-ext-700-normal.woff?bytes';
import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';
import type { Piscina } from 'piscina';
import type { ReactNode } from 'react';
import { plainElements, type Plain } from './plain-elements.js';

const KEPT_BYTES = 24 * 1024 * 1024;
const MOST_WAITING = 24;
const IDLE_MS = 60_000;

const fonts = Object.entries({ bitter, bitterExtended }).map(([name, data]) => ({ name, data }));

interface Drawing {
  readonly element: Plain;
  readonly width: number;
  readonly height: number;
}

interface Studio {
  readonly thread: Piscina<Drawing & { fonts: typeof fonts }, ArrayBuffer>;
  /** By the hash of what they show, so none can be out of date. Those who wait for one share it. */
  readonly pictures: LRUCache<string, ArrayBuffer, Drawing>;
}

function openStudio(): Studio {
  const filename = process.env.ISTAKA_PICTURE_THREAD;
  if (!filename) throw new Error('next.config.js names the file that draws pictures.');
  // Out of the bundler's sight, since Piscina starts its threads from files of its own.
  const load = process.getBuiltinModule('node:module').createRequire(filename);
  const Pool: typeof Piscina = load('piscina');
  const thread = new Pool({ filename, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
  const pictures: Studio['pictures'] = new LRUCache({
    maxSize: KEPT_BYTES,
    sizeCalculation: (png) => png.byteLength,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => thread.run({ ...context, fonts }),
  });
  return { thread, pictures };
}

// Each route may be bundled with a copy of this file, and all must share one thread.
const shared = globalThis as { istakaStudio?: Studio };

/** Answers with a PNG of `picture`, which may use only what `next/og` can lay out. */
export async function draw(
  picture: ReactNode,
  size: Omit<Drawing, 'element'>,
  keptSeconds: number,
): Promise<Response> {
  const { thread, pictures } = (shared.istakaStudio ??= openStudio());
  const context = { element: plainElements(picture), ...size };
  const key = createHash('sha256').update(JSON.stringify(context)).digest('base64');
  if (thread.queueSize >= MOST_WAITING && !pictures.has(key))
    return new Response(null, { status: 503, headers: { 'retry-after': '10' } });
  return new Response(await pictures.forceFetch(key, { context }), {
    headers: { 'content-type': 'image/png', 'cache-control': `public, max-age=${keptSeconds}` },
  });
}
