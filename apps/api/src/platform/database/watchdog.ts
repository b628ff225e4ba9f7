import { Socket } from 'node:net';
import pg from 'pg';
import type { Log } from '../log.js';

const TICK_MS = 500;
// Counted in ticks and not by the clock, so that this process's own pauses are not taken for silence.
const TIMEOUT_TICKS = 6;

function silence(): Error {
  return Object.assign(new Error('The database does not answer'), { code: 'ETIMEDOUT' });
}

/**
 * A database that hangs, or a network that drops packets, raises no error. This asks on a connection
 * of its own. While there is no answer it breaks every other one, so that callers fail at once,
 * as on a refused connection. A long statement on a healthy database needs no time limit.
 */
export class Watchdog {
  private readonly sockets = new Set<Socket>();
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref();
  private probe: { readonly socket: Socket; readonly client: Promise<pg.Client> } | null = null;
  private ticksWaited: number | null = null;
  private silent = false;

  constructor(
    private readonly url: string,
    private readonly log: Log,
  ) {}

  /** For pg's `stream` option. */
  readonly socket = (): Socket => {
    const socket = new Socket();
    this.sockets.add(socket.once('close', () => this.sockets.delete(socket)));
    if (this.silent) process.nextTick(() => socket.destroy(silence()));
    return socket;
  };

  stop(): void {
    clearInterval(this.timer);
    this.hangUp();
  }

  private tick(): void {
    if (this.ticksWaited !== null && ++this.ticksWaited < TIMEOUT_TICKS) return;
    if (this.ticksWaited !== null) {
      if (!this.silent)
        this.log.error('Requests are refused until the database answers', silence());
      this.silent = true;
      for (const socket of this.sockets) socket.destroy(silence());
      this.hangUp();
    }
    void this.ask();
  }

  /** An error is an answer too: callers get it quickly by themselves. */
  private async ask(): Promise<void> {
    this.ticksWaited = 0;
    const probe = (this.probe ??= this.dial());
    const failed = await probe.client
      .then((client) => client.query('SELECT 1'))
      .then(
        () => false,
        () => true,
      );
    if (probe !== this.probe) return;
    if (failed) this.hangUp();
    this.ticksWaited = null;
    this.silent = false;
  }

  private dial(): NonNullable<Watchdog['probe']> {
    const socket = new Socket();
    const client = new pg.Client({ connectionString: this.url, stream: () => socket });
    // A connection lost between two questions fails the next one.
    client.on('error', () => undefined);
    return { socket, client: client.connect().then(() => client) };
  }

  private hangUp(): void {
    this.probe?.socket.destroy();
    this.probe = null;
  }
}
