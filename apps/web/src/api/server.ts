import { QueryClient } from '@tanstack/react-query';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { cache } from 'react';
import { createApi, failureOf, type Api } from './client.js';
import { pagedQueryOf, queryOf, type List, type Resource } from './resource.js';

/** What this request has read. `Provide` hands it to the browser. */
export const requestCache = cache(
  () => new QueryClient({ defaultOptions: { queries: { staleTime: Infinity } } }),
);

/** The API as the visitor would reach it. */
export async function serverApi(): Promise<Api> {
  const cookie = (await headers()).get('cookie');
  const origin = process.env.ISTAKA_API_URL;
  if (!origin) throw new Error('ISTAKA_API_URL must name the origin of the API.');
  return createApi(origin.replace(/\/$/, ''), cookie ? { cookie } : {});
}

/** Reads what a page is about. An unknown or malformed id gives the not-found page. */
export async function load<Value>(resource: Resource<Value>): Promise<Value> {
  const query = queryOf(resource, await serverApi());
  try {
    return await requestCache().fetchQuery(query);
  } catch (error) {
    if (['not-found', 'malformed'].includes(failureOf(error).code)) notFound();
    throw error;
  }
}

/** Reads ahead for `useResource`. On a failure the browser asks again, and shows the error. */
export async function preload(resource: Resource<unknown>): Promise<void> {
  await requestCache().prefetchQuery(queryOf(resource, await serverApi()));
}

/** The same for `useList`. */
export async function preloadList<Item>(list: List<Item>): Promise<void> {
  await requestCache().prefetchInfiniteQuery(pagedQueryOf(list, await serverApi()));
}
