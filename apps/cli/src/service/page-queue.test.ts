import { EventEmitter } from 'node:events';
import { queuePages } from './page-queue.js';

test('pages wait for a place, scripts do not, and a reader who has left is passed over', () => {
  jest.useFakeTimers();
  const begun: string[] = [];
  const listener = queuePages(({ url }) => void begun.push(url!));
  const ask = (url: string) => {
    const response: any = new EventEmitter();
    listener({ url } as any, response);
    return response;
  };
  const responses = Array.from({ length: 11 }, (_, at) => ask(`/${at}`));
  ask('/_next/static/a.js');
  expect(begun.slice(7)).toEqual(['/7', '/_next/static/a.js']);
  responses[8].destroyed = true;
  responses[0].emit('close');
  expect(begun.slice(9)).toEqual(['/9']);
  jest.runAllTimers();
  expect(begun.slice(9)).toEqual(['/9', '/10']);
  jest.useRealTimers();
});

test('a crowd that asks for link previews takes no place from a page, and its tail is turned away', () => {
  jest.useFakeTimers();
  const begun: string[] = [];
  const listener = queuePages(({ url }) => void begun.push(url!));
  const writeHead = jest.fn(() => ({ end: () => undefined }));
  const previews = Array.from({ length: 50 }, (_, at) => `/games/${at}/picture?v=1`);
  for (const url of [...previews, '/picture', '/search?q=/picture'])
    listener({ url } as any, Object.assign(new EventEmitter(), { writeHead }) as any);
  expect(begun).toEqual([...previews.slice(0, 2), '/search?q=/picture']);
  expect(writeHead.mock.calls).toEqual([[503, { 'retry-after': '10' }]]);
  jest.useRealTimers();
});
