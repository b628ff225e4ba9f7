import type { PGlite } from '@electric-sql/pglite';

/**
 * PGlite is a single session. A connection has it to itself from the first message of a statement
 * to the last, and throughout a transaction. pglite-socket instead queues message by message, so
 * that under load one connection's parameters are bound to another's statement.
 */
export class SharedSession {
  private holder: object | undefined;
  private readonly waiting: (() => void)[] = [];
  private closed = false;

  constructor(private readonly database: PGlite) {}

  isHeldBy(connection: object): boolean {
    return this.holder === connection;
  }

  /** Waits for the connection's turn, and keeps it until it is released. */
  async exchange(connection: object, messages: Buffer[]): Promise<Buffer> {
    if (!this.holder) this.holder = connection;
    else if (this.holder !== connection) {
      await new Promise<void>((resolve) =>
        this.waiting.push(() => {
          this.holder = connection;
          resolve();
        }),
      );
    }
    if (this.closed) return Buffer.alloc(0);
    const answer: Buffer[] = [];
    await this.database.execProtocolRawStream(Buffer.concat(messages), {
      // Copied, because PGlite reuses its buffer.
      onRawData: (bytes) => answer.push(Buffer.from(bytes)),
    });
    return Buffer.concat(answer);
  }

  releaseUnlessInTransaction(): void {
    if (this.closed || this.database.isInTransaction()) return;
    this.holder = undefined;
    this.waiting.shift()?.();
  }

  close(): Promise<void> {
    this.closed = true;
    return this.database.close();
  }
}
