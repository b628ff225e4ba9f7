// Never run. The build fails if the compiler comes to accept one of these mistakes.
import { apiUrl } from './address.js';
import { api as reader } from './client.js';
import type { ActionApi } from './hooks.js';
import { resource, type Resource } from './resource.js';

const path = { id: '' };
const misspeltQuery = { limit: 1, serach: '' };
const misspeltBody = { running: true, raeson: '' };

export async function mistakenCalls(api: ActionApi): Promise<unknown[]> {
  return [
    // @ts-expect-error There is no such route.
    api.get('/gaems'),
    // @ts-expect-error The route does not take this method.
    api.delete('/games'),
    // @ts-expect-error The path's parameter is missing.
    apiUrl('/games/{id}/stream'),
    // @ts-expect-error The path has no such parameter.
    resource('/games/{id}', { path: { gameId: '' } }),
    // @ts-expect-error The query has no such parameter.
    resource('/players', { query: misspeltQuery }),
    // @ts-expect-error The parameter has no such value.
    resource('/games', { query: { status: 'paused' } }),
    // @ts-expect-error The body is missing.
    api.post('/games/{id}/clock', { path }),
    // @ts-expect-error The body has no such field.
    api.post('/games/{id}/clock', { path, body: misspeltBody }),
    // @ts-expect-error The route takes no body.
    api.post('/system/retry', { body: {} }),
    // @ts-expect-error The route takes a file.
    api.post('/game-files', { body: {} }),
    // @ts-expect-error Only an action may change something.
    reader.post('/system/retry'),
    // @ts-expect-error The action keeps the key.
    api.post('/system/retry', { idempotencyKey: '' }),
    // @ts-expect-error The answer has no such field.
    (await api.get('/games/{id}', { path })).colour,
    // @ts-expect-error The route gives another answer.
    resource('/inbox') satisfies Resource<{ colour: string }>,
    // @ts-expect-error Only `resource` makes one.
    { path: '/gaems' } satisfies Resource<unknown>,
  ];
}
