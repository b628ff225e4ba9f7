import { QueryClient } from '@tanstack/react-query';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { setTimeout as sleep } from 'node:timers/promises';
import { cache } from 'react';
import { apiOver, transportTo, type Api } from './client.js';
import { failureOf } from './failure.js';
import { pagedQueryOf, queryOf } from './query-options.js';
import type { List, Resource } from './resource.js';

/** After this a page is sent without what it read ahead, which the browser then waits for. */
const PRELOAD_MS = 3_000;
/** After this a page that lacks its subject becomes the error page. */
const LOAD_MS = 10_000;

// Each counts from a request's first read, so that reads in a row do not add up.
const preloadDeadline = cache(() => sleep(PRELOAD_MS, undefined, { ref: false }));
const loadDeadline = cache(() => AbortSignal.timeout(LOAD_MS));

/** What this request has read. `Provide` hands it to the browser. */
export const requestCache = cache(
  () => new QueryClient({ defaultOptions: { queries: { staleTime: Infinity } } }),
);

function apiOrigin(): string {
  const origin = process.env.ISTAKA_API_URL;
  if (!origin) throw new Error('ISTAKA_API_URL must name the origin of the API.');
  return origin.replace(/\/$/, '');
}

function apiWith(cookie: string | null): Api {
  return apiOver(transportTo(apiOrigin(), cookie ? { cookie } : {}, loadDeadline()));
}

const visitorsCookie = async (): Promise<string | null> => (await headers()).get('cookie');

/** The API as the visitor would reach it. */
const serverApi = async (): Promise<Api> => apiWith(await visitorsCookie());

function orNotFound(error: unknown): never {
  if (['not-found', 'malformed'].includes(failureOf(error).code)) notFound();
  throw error;
}

/** Reads what a page is about. An unknown or malformed id gives the not-found page. */
export async function load<Value>(resource: Resource<Value>): Promise<Value> {
  const query = queryOf(resource, await serverApi());
  return requestCache().fetchQuery(query).catch(orNotFound);
}

/**
 * The same as a stranger gets it, for what outlives the visit: a title, a link preview or a picture
 * that caches may keep. An official's own answer has masked names whole.
 */
export async function loadPublic<Value>(resource: Resource<Value>): Promise<Value> {
  if (!(await visitorsCookie())) return load(resource);
  return apiWith(null).read(resource).catch(orNotFound);
}

/** The bytes at an `apiUrl`, as a stranger gets them. */
export async function loadPublicFile(url: string): Promise<Buffer> {
  const response = await fetch(apiOrigin() + url, { signal: loadDeadline() });
  if (!response.ok) throw new Error(`The API answered ${response.status} for ${url}.`);
  return Buffer.from(await response.arrayBuffer());
}

/** Reads ahead for `useResource`. On a failure the browser asks again, and shows the error. */
export async function preload<Value>(resource: Resource<Value>): Promise<Value | undefined> {
  const query = queryOf(resource, await serverApi());
  await Promise.race([requestCache().prefetchQuery(query), preloadDeadline()]);
  return requestCache().getQueryData<Value>(query.queryKey);
}

/** The same for `useList`. */
export async function preloadList<Item>(list: List<Item>): Promise<void> {
  const query = pagedQueryOf(list, await serverApi());
  await Promise.race([requestCache().prefetchInfiniteQuery(query), preloadDeadline()]);
}
