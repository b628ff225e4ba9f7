import { crc32, deflateSync } from 'node:zlib';

export function chunkOf(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A black square in 8-bit grey. `rows` makes it hold more or fewer than it says. */
export function pngOf(side: number, { rows = side, extra = [] as Buffer[] } = {}): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(side);
  header.writeUInt32BE(side, 4);
  header.writeUInt8(8, 8);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunkOf('IHDR', header),
    ...extra,
    chunkOf('IDAT', deflateSync(Buffer.alloc((side + 1) * rows))),
    chunkOf('IEND', Buffer.alloc(0)),
  ]);
}

export const LOGO = pngOf(64);
