import { readFileSync } from 'node:fs';
import { namesFileOf, publicNames, releasedVersions } from './testing/public-names.js';

let names: Set<string>;
beforeAll(async () => {
  names = new Set(await publicNames());
});

test.each(releasedVersions())('every export, command and flag of %s is still there', (version) => {
  const released = readFileSync(namesFileOf(version), 'utf8').trim().split('\n');
  expect(released).toEqual(
    expect.arrayContaining(['@istaka/event-store EventStore.execute', 'istaka serve --port']),
  );
  expect(released.filter((name) => !names.has(name))).toEqual([]);
});
