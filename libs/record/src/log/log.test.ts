import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { portableCryptography as crypto } from '../portable-cryptography.js';
import {
  PartJoiner,
  TiledTree,
  bundleOf,
  checkpointText,
  edgeOf,
  entriesIn,
  entriesOf,
  isSignedBy,
  leafHash,
  parseCheckpoint,
  parseNote,
  parseTilePath,
  publicKeyIn,
  rootOf,
  tilePath,
  verifierKey,
  type Leaf,
} from './index.js';

describe('RFC 6962, by the test vectors of Certificate Transparency', () => {
  const entries = ['', '00', '10', '2021', '3031', '40414243', '5051525354555657'];
  const hashes = [...entries, '606162636465666768696a6b6c6d6e6f'].map((entry) =>
    leafHash(crypto, hexToBytes(entry)),
  );

  test.each([
    [0, 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855'],
    [1, '6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d'],
    [2, 'fac54203e7cc696cf0dfcb42c92a1d9dbaf70ad9e621f4bd8d98662f00e3c125'],
    [3, 'aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77'],
    [4, 'd37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7'],
    [5, '4e3bbb1f7b478dcfe71fb631631519a3bca12c9aefca1612bfce4c13a86264d4'],
    [6, '76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef'],
    [7, 'ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c'],
    [8, '5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328'],
  ])('the root of %i entries', (size, root) => {
    expect(rootOf(crypto, hashes.slice(0, size))).toBe(root);
  });
});

describe('the examples of C2SP', () => {
  const vkey = 'example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k';
  const key = { name: 'example.com/foo', publicKey: publicKeyIn(crypto, vkey)! };
  const signature =
    '— example.com/foo Uw2QOkn8srV1yJGh2VYRlL1Tnagv1YEq6TfXppzi2ONncAlTgK7Ztg1ERYNZXsYjOBH3mFXmRKuwHjG1Yu72IneyaQM=\n';
  const head =
    'example.com/behind-the-sofa\n20852163\nCsUYapGGPo4dkMgIAUqom/Xajj7h2fB2MPA3j2jxq2I=\n';
  const cosignature =
    '— example.com/behind-the-sofa Az3grlgtzPICa5OS8npVmf1Myq/5IZniMp+ZJurmRDeOoRDe4URYN7u5/Zhcyv2q1gGzGku9nTo+zyWE+xeMcTOAYQ8=\n';

  test('a verifier key is read and written, and one with a wrong id is refused', () => {
    expect(verifierKey(crypto, key)).toBe(vkey);
    expect(publicKeyIn(crypto, vkey.replace('530d', '530e'))).toBeNull();
  });

  test('a note verifies beside a signature by an unknown key, and not once it is changed', () => {
    const isGood = (text: string, name = key.name) =>
      isSignedBy(crypto, parseNote(`${text}\n${cosignature}${signature}`)!, { ...key, name });
    expect(isGood('This is an example message.\n')).toBe(true);
    expect(isGood('This is an example massage.\n')).toBe(false);
    expect(isGood('This is an example message.\n', 'example.com/bar')).toBe(false);
  });

  test('a checkpoint is read, and written the same', () => {
    const checkpoint = parseCheckpoint(`${head}\n${cosignature}`)!;
    expect(checkpoint).toMatchObject({ origin: 'example.com/behind-the-sofa', size: 20852163 });
    expect(checkpointText(checkpoint)).toBe(head);
  });

  test.each([
    ['no signature', `${head}\n`],
    ['a leading zero', `${head.replace('\n2', '\n02')}\n${cosignature}`],
    ['a short root', `${head.replace('CsUY', '')}\n${cosignature}`],
    ['a second spelling of the root', `${head.replace('2I=', '2J=')}\n${cosignature}`],
    ['a control character', `\t${head}\n${cosignature}`],
  ])('a checkpoint with %s is none', (_, text) => expect(parseCheckpoint(text)).toBeNull());

  test('tiles have these paths, and a tree has these partial ones', () => {
    expect(tilePath({ level: 0, index: 1234067, width: 256 })).toBe('tile/0/x001/x234/067');
    expect(edgeOf(70_000).map(tilePath)).toEqual([
      'tile/0/273.p/112',
      'tile/1/001.p/17',
      'tile/2/000.p/1',
    ]);
    expect(edgeOf(256).map(tilePath)).toEqual(['tile/1/000.p/1']);
  });

  test.each(['0/0', '00/000', '0/x000/001', '0/000.p/0', '0/000.p/256', '0/000.p/01', '0/001/002'])(
    'tile/%s is no path',
    (path) => expect(parseTilePath(`tile/${path}`)).toBeNull(),
  );
});

test('every tile has one path', () => {
  const tile = fc.record({
    level: fc.oneof(fc.constant('entries' as const), fc.nat(63)),
    index: fc.nat(999_999_999),
    width: fc.integer({ min: 1, max: 256 }),
  });
  fc.assert(
    fc.property(tile, (each) => void expect(parseTilePath(tilePath(each))).toEqual({ ...each })),
    { seed: 1 },
  );
});

test('a bundle gives back its entries, and nothing if it is cut short or runs on', () => {
  const entries = [new Uint8Array(), Uint8Array.of(1), new Uint8Array(65_535).fill(7)];
  const bundle = bundleOf(entries);
  expect(bytesToHex(bundle.subarray(0, 7))).toBe('0000000101ffff');
  expect(entriesIn(bundle, 3)!.map(bytesToHex)).toEqual(entries.map(bytesToHex));
  expect([entriesIn(bundle.subarray(0, -1), 3), entriesIn(bundle, 2)]).toEqual([null, null]);
  expect(() => bundleOf([new Uint8Array(65_536)])).toThrow('64 KiB');
});

describe('a log that is read through its tiles', () => {
  const entries = Array.from({ length: 600 }, (_, at) => utf8ToBytes(`entry ${at}`));
  const hashes = entries.map((entry) => leafHash(crypto, entry));
  const head = { origin: 'log', size: 600, root: rootOf(crypto, hashes) };
  const above = [0, 256].map((from) => rootOf(crypto, hashes.slice(from, from + 256)));

  function served(path: string) {
    const { level, index, width } = parseTilePath(path)!;
    const part = <Item>(all: Item[]) => all.slice(index * 256, index * 256 + width);
    if (level === 'entries') return bundleOf(part(entries));
    return hexToBytes(part(level === 0 ? hashes : above).join(''));
  }
  const treeWith = (changed = '', change = (bytes: Uint8Array): Uint8Array | null => bytes) =>
    new TiledTree(crypto, head, async (path) =>
      path === changed ? change(served(path)) : served(path),
    );
  const flipped = (bytes: Uint8Array) => bytes.with(-1, bytes.at(-1)! ^ 1);

  test.each([0, 1, 255, 256, 257, 511, 512, 513, 600])('has the root it had at %i', async (size) =>
    expect(await treeWith().rootAt(size)).toBe(rootOf(crypto, hashes.slice(0, size))),
  );

  test.each([
    ['tile/entries/001', 1, 'Entry 511, in tile/entries/001, is not what'],
    ['tile/0/001', 1, 'tile/0/001 is not what'],
    ['tile/1/000.p/2', 1, 'tile/1/000.p/2 is not what'],
    ['tile/0/002.p/88', 2, 'tile/0/002.p/88 or'],
  ])('gives no entry when %s is changed or missing', async (path, bundle, message) => {
    expect((await treeWith().bundle(bundle)).hashes[0]).toBe(hashes[bundle * 256]);
    await expect(treeWith(path, flipped).bundle(bundle)).rejects.toThrow(message);
    await expect(treeWith(path, () => null).bundle(bundle)).rejects.toThrow('is not served');
  });
});

test('a long leaf goes in parts that fit an entry, whatever lies between them', () => {
  const leafOf = (text: string) => ({ kind: 'tournament', data: { text } }) as unknown as Leaf;
  const leaves = [leafOf('"'.repeat(70_000)), leafOf('€😀'.repeat(20_000))];
  const [one, other] = leaves.map((leaf) => entriesOf(crypto, leaf)) as [string[], string[]];
  const mixed = [one[0]!, ...other, ...one.slice(1)];
  expect(Math.max(...mixed.map((text) => utf8ToBytes(text).length))).toBeLessThan(65_536);

  const joiner = new PartJoiner(crypto);
  const joined = mixed.flatMap((text) => joiner.add(JSON.parse(text)) ?? []);
  expect(joined.map((text) => JSON.parse(text))).toEqual(leaves.toReversed());
  expect(() => joiner.add(JSON.parse(one[1]!))).toThrow('out of order');
});
