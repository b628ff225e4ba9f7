import {
  TiledTree,
  bundleOf,
  checkpointText,
  leafHash,
  portableCryptography as crypto,
  rootOf,
} from '@istaka/record';
import { standingSince } from './since.js';

const bytesOf = (entries: object[]) => entries.map((entry) => Buffer.from(JSON.stringify(entry)));
const hashesOf = (entries: object[]) => bytesOf(entries).map((entry) => leafHash(crypto, entry));
const headOf = (origin: string, entries: object[]) => ({
  origin,
  size: entries.length,
  root: rootOf(crypto, hashesOf(entries)),
});

const games = (...ids: string[]) => [{ previous: null }, ...ids.map((id) => ({ id }))];
const previous = `${checkpointText(headOf('old', games('a', 'b')))}\n— old AAAAAAAA\n`;
const restored = [{ previous }, ...games('a', 'b', 'c')];
const tree = new TiledTree(crypto, headOf('new', restored), async (path) =>
  path.includes('entries')
    ? bundleOf(bytesOf(restored))
    : Buffer.from(hashesOf(restored).join(''), 'hex'),
);

test.each([
  ['extended', headOf('new', restored.slice(0, 3))],
  ['fork', headOf('new', games('x'))],
  ['rolledBack', headOf('new', [...restored, { id: 'd' }])],
  ['restored', headOf('old', games('a'))],
  ['fork', headOf('old', games('x'))],
  ['lostInRestore', headOf('old', games('a', 'b', 'c'))],
  ['otherLog', headOf('another', games('a'))],
])('a log that took over from another is judged %s beside %j', async (verdict, earlier) => {
  expect(await standingSince(tree, earlier)).toBe(verdict);
});
