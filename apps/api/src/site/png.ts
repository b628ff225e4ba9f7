import { crc32, inflateSync } from 'node:zlib';
import { refuse, type Refusable } from '../platform/index.js';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Pixels and their colours. The other chunks hold notes, camera data and animation. */
const KEPT = ['IHDR', 'PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'IDAT', 'IEND'];
/** By colour type: grey, colour, palette, grey with alpha, colour with alpha. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** The passes of an interlaced picture: the first column and row of each, and its steps. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;
const ONE_PASS = [[0, 0, 1, 1]] as const;

interface Chunk {
  readonly type: string;
  readonly data: Buffer;
  /** With its length, type and checksum. */
  readonly whole: Buffer;
}

/** Null if one is cut short or fails its checksum. */
function chunksOf(file: Buffer): Chunk[] | null {
  const chunks: Chunk[] = [];
  let rest = file.subarray(SIGNATURE.length);
  while (chunks.at(-1)?.type !== 'IEND') {
    if (rest.length < 12 || rest.length < 12 + rest.readUInt32BE()) return null;
    const whole = rest.subarray(0, 12 + rest.readUInt32BE());
    if (crc32(whole.subarray(4, -4)) !== whole.readUInt32BE(whole.length - 4)) return null;
    chunks.push({ type: whole.toString('latin1', 4, 8), data: whole.subarray(8, -4), whole });
    rest = rest.subarray(whole.length);
  }
  return chunks;
}

function holdsItsPixels(header: Buffer, chunks: readonly Chunk[]): boolean {
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  const bits = header.readUInt8(8) * (CHANNELS[header.readUInt8(9)] ?? 0);
  let size = 0;
  for (const [left, top, across, down] of header.readUInt8(12) ? PASSES : ONE_PASS) {
    const rowBytes = Math.ceil((Math.ceil((width - left) / across) * bits) / 8);
    if (rowBytes > 0) size += (1 + rowBytes) * Math.ceil((height - top) / down);
  }
  const packed = Buffer.concat(chunks.flatMap(({ type, data }) => (type === 'IDAT' ? data : [])));
  try {
    return size > 0 && inflateSync(packed, { maxOutputLength: size }).length === size;
  } catch {
    return false;
  }
}

/** A whole PNG of at most `side` pixels a side, with nothing left in it but the picture. */
export function readPng(file: Buffer, side: number): Refusable<Buffer> {
  if (!file.subarray(0, SIGNATURE.length).equals(SIGNATURE))
    return refuse('unsupported-media-type', { detail: 'The picture must be a PNG file' });
  const damaged = refuse('unreadable-file', { detail: 'The PNG file is damaged or cut short' });
  const chunks = chunksOf(file);
  const header = chunks?.[0];
  if (header?.type !== 'IHDR' || header.data.length !== 13 || !chunks) return damaged;
  if (Math.max(header.data.readUInt32BE(0), header.data.readUInt32BE(4)) > side)
    return refuse('too-large', { detail: `The picture may have ${String(side)} pixels a side` });
  if (header.data.readUInt8(8) > 16 || !holdsItsPixels(header.data, chunks)) return damaged;
  const kept = chunks.filter(({ type }) => KEPT.includes(type));
  return Buffer.concat([SIGNATURE, ...kept.map(({ whole }) => whole)]);
}
