import { TURKISH } from '@istaka/rules';
import { following, readQueue, saved, started, withLine, type LineQueue } from './line-queue.js';

const sheet = { entries: [], version: 1, tileSet: TURKISH, seats: 2 };
const typed = (queue: LineQueue, ...texts: string[]) =>
  texts.reduce((longer, text) => withLine(longer, { text, chosen: null, laid: [] }), queue);
const idle = { lines: [], awaits: null, sheet };
const three = typed(idle, '8H ADET 12', 'K8 .AŞ 6', '--');

test('lines go in order, each read on the board that those before it leave', () => {
  const second = saved(three, 2);
  const third = saved(second, 3);
  expect([three, second, third].map(({ awaits }) => awaits)).toMatchObject([
    { expectedVersion: 1, entries: [{ kind: 'play', seat: 0 }] },
    { expectedVersion: 2, entries: [{ seat: 1, tiles: [{ square: 'K9' }, { square: 'K10' }] }] },
    { expectedVersion: 3, entries: [{ kind: 'withdrawal', seat: 1 }] },
  ]);
  expect(saved(third, 4)).toMatchObject({ lines: [], awaits: null });
});

test('a line in doubt goes again just as it went, though the sheet shows it by now', () => {
  const shown = { ...sheet, entries: readQueue(three).sheet.entries.slice(0, 1), version: 2 };
  expect(started(following({ ...three, awaits: 'in-doubt' }, shown)).awaits).toEqual(three.awaits);
});

test('a line typed just as the last is saved follows that one, though the page is still behind', () => {
  const done = saved(typed(idle, '8H ADET 12'), 2);
  const { awaits } = typed(following(done, sheet), 'K8 TAŞIT 9');
  expect(awaits).toMatchObject({ expectedVersion: 2, entries: [{ seat: 1 }] });
});

test('after a refusal every line waits, and then follows the sheet as it is', () => {
  const stopped = typed({ ...three, awaits: null }, 'pas');
  expect([stopped.awaits, stopped.lines.length]).toEqual([null, 4]);
  expect(started(following(stopped, { ...sheet, version: 5 })).awaits).toMatchObject({
    text: '8H ADET 12',
    expectedVersion: 5,
  });
});

test('a line that can no longer be read stops the rest, and is kept', () => {
  const stopped = started({ ...three, lines: three.lines.slice(1) });
  expect([stopped.awaits, readQueue(stopped).readings[0]]).toEqual([null, 'empty-square']);
  expect(stopped.lines).toHaveLength(2);
});

test('a line waits for a strike', () => {
  const waiting = typed({ ...idle, awaits: 'strike' }, 'pas');
  expect(waiting.awaits).toBe('strike');
  expect(saved(waiting, 7).awaits).toMatchObject({ text: 'pas', expectedVersion: 7 });
});
