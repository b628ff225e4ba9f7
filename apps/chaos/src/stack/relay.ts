import { listenOnLoopback, LOOPBACK } from '@istaka/supervisor';
import { EventEmitter, once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const ANSWERS_WITHHELD_MS = 30;

/** The network in front of one of this run's ports. */
export class Relay extends EventEmitter<{ lost: [] }> {
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (caller) => this.carry(caller));
  private state: 'open' | 'withholding' | 'cut' = 'open';
  private losesNextPost = false;

  constructor(
    readonly port: number,
    private readonly target: number,
  ) {
    super();
  }

  async start(): Promise<void> {
    await listenOnLoopback(this.server.unref(), this.port);
  }

  /** A POST gets through, and its connection breaks as the answer comes back. */
  async loseAnswer(): Promise<void> {
    this.losesNextPost = true;
    await once(this, 'lost');
    this.losesNextPost = false;
  }

  /** For a moment requests still get through and answers do not. Then every connection breaks. */
  async cut(ms: number): Promise<void> {
    this.state = 'withholding';
    await sleep(ANSWERS_WITHHELD_MS);
    this.state = 'cut';
    for (const socket of this.sockets) socket.destroy();
    await sleep(ms);
    this.state = 'open';
  }

  private carry(caller: Socket): void {
    if (this.state === 'cut') return void caller.destroy();
    const callee = connect({ port: this.target, host: LOOPBACK, noDelay: true });
    let isPost = false;
    caller
      .on('data', (data: Buffer) => (isPost ||= data.toString('latin1', 0, 5) === 'POST '))
      .pipe(callee);
    callee.on('data', (data) => {
      if (isPost && this.losesNextPost) {
        caller.destroy();
        this.emit('lost');
      } else if (this.state === 'open') caller.write(data);
      isPost = false;
    });
    callee.on('close', () => caller.end());
    caller.on('close', () => callee.end());
    for (const socket of [caller, callee]) {
      this.sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => this.sockets.delete(socket));
    }
  }
}
