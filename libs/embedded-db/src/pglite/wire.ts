// As much of PostgreSQL's wire protocol as it takes to share one session among connections.
import type { Readable } from 'node:stream';

export const PROTOCOL_3 = 196608;
export const ENCRYPTION_REQUESTS = [80877103, 80877104];

export function typeOf(message: Buffer): string {
  return message.toString('latin1', 0, 1);
}

export function bodyOf(message: Buffer): Buffer {
  return message.subarray(5);
}

export function encode(type: string, ...parts: (Buffer | string)[]): Buffer {
  const message = Buffer.concat([Buffer.alloc(5), ...parts.map((part) => Buffer.from(part))]);
  message.write(type, 'latin1');
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

export class MessageReader {
  private readonly source: AsyncIterator<Buffer>;
  private buffered: Buffer = Buffer.alloc(0);

  constructor(stream: Readable) {
    this.source = stream[Symbol.asyncIterator]();
  }

  /** The messages that open a connection have no type byte. */
  opening(limit: number): Promise<Buffer | undefined> {
    return this.read(0, limit);
  }

  /** Undefined once the peer has gone, or has sent what is no message. */
  next(limit = Infinity): Promise<Buffer | undefined> {
    return this.read(1, limit);
  }

  private async read(lengthAt: number, limit: number): Promise<Buffer | undefined> {
    if (!(await this.fill(lengthAt + 4))) return undefined;
    const length = this.buffered.readInt32BE(lengthAt);
    if (length < 4 || length > limit || !(await this.fill(lengthAt + length))) return undefined;
    const message = this.buffered.subarray(0, lengthAt + length);
    this.buffered = this.buffered.subarray(message.length);
    return message;
  }

  private async fill(size: number): Promise<boolean> {
    if (this.buffered.length >= size) return true;
    const chunks = [this.buffered];
    for (let have = this.buffered.length; have < size;) {
      const chunk = await this.source.next().catch(() => undefined);
      if (!chunk || chunk.done) return false;
      chunks.push(chunk.value);
      have += chunk.value.length;
    }
    this.buffered = Buffer.concat(chunks);
    return true;
  }
}
