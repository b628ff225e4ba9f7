import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { waitUntil } from '@istaka/supervisor';
import { shareAnswers } from './shared-answers.js';

// So that a line waits for its answer however slow the machine is.
jest.mock('node:timers/promises', () => {
  const real = jest.requireActual('node:timers/promises');
  const setTimeout = (ms, ...rest) => real.setTimeout(ms === 1000 ? 60_000 : ms, ...rest);
  return { ...real, setTimeout };
});

/** The first request is answered only when all the others have arrived. */
async function crowdAt(handle: RequestListener, cookies: readonly string[]) {
  let arrived = 0;
  const listener = shareAnswers(async (request, response) => {
    await waitUntil(() => arrived >= cookies.length, 20_000);
    handle(request, response);
  });
  const server = createServer((request, response) => {
    if (!request.headers['x-istaka-crowd']) arrived++;
    listener(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  try {
    return await Promise.all(
      cookies.map(async (cookie, at) => {
        const answer = await fetch(url, { headers: { cookie, 'user-agent': `phone ${at}` } });
        const policy = answer.headers.get('content-security-policy');
        return { status: answer.status, policy, text: await answer.text() };
      }),
    );
  } finally {
    server.close().closeAllConnections();
  }
}

test('a crowd shares the next page, each with a nonce of their own, and nobody gets another’s login', async () => {
  const made: string[] = [];
  const cookies = [...Array(20).fill('locale=tr'), ...Array(5).fill('session=ayse'), 'session=can'];
  const pages = await crowdAt(({ headers: { cookie } }, response) => {
    made.push(cookie!);
    const nonce = String(made.length).padEnd(32, 'f');
    response.writeHead(200, {
      'content-security-policy': `script-src 'nonce-${nonce}'`,
      'content-encoding': 'gzip',
    });
    response.end(gzipSync(`${nonce} Işık ${cookie} ${nonce}`));
  }, cookies);
  expect(made.sort()).toEqual([
    'locale=tr',
    'locale=tr',
    'session=ayse',
    'session=ayse',
    'session=can',
  ]);
  const nonces = pages.map(({ policy }) => /nonce-(\w{32})'/.exec(policy!)![1]);
  expect(new Set(nonces).size).toBe(cookies.length);
  expect(pages.map(({ text }) => text)).toEqual(
    cookies.map((cookie, at) => `${nonces[at]} Işık ${cookie} ${nonces[at]}`),
  );
});

test('when the shared answer breaks off, each is answered alone', async () => {
  const pages = await crowdAt(
    ({ headers }, response) => {
      if (headers['x-istaka-crowd']) response.write('half', () => response.destroy());
      else response.writeHead(404).end(headers['user-agent']);
    },
    ['a=1', 'a=1', 'a=1'],
  );
  expect(pages).toMatchObject([0, 1, 2].map((at) => ({ status: 404, text: `phone ${at}` })));
});
