import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A network between one browser and the server, which a test can break. */
export class Relay {
  url = '';
  private up = true;
  private doomed: RegExp | null = null;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((browser) => this.carry(browser));

  private constructor(private readonly port: number) {}

  static async to(port: number): Promise<Relay> {
    const relay = new Relay(port);
    await new Promise<void>((listening) => relay.server.listen(0, '127.0.0.1', listening));
    relay.url = `http://127.0.0.1:${(relay.server.address() as AddressInfo).port}`;
    return relay;
  }

  cut(): void {
    this.up = false;
    for (const socket of this.sockets) socket.destroy();
  }

  mend(): void {
    this.up = true;
  }

  /** The next such request reaches the server, and the network fails as its answer comes back. */
  cutAtAnswerTo(request: RegExp): void {
    this.doomed = request;
  }

  close(): void {
    this.cut();
    this.server.close();
  }

  private carry(browser: Socket): void {
    if (!this.up) return void browser.destroy();
    const server = connect(this.port, '127.0.0.1');
    let answerIsLost = false;
    browser.on('data', (data) => {
      if (this.doomed?.test(data.toString('latin1'))) [answerIsLost, this.doomed] = [true, null];
      server.write(data);
    });
    server.on('data', (data) => (answerIsLost ? this.cut() : browser.write(data)));
    for (const [socket, other] of [
      [browser, server],
      [server, browser],
    ]) {
      this.sockets.add(socket);
      socket.on('error', () => other.destroy());
      socket.on('close', () => {
        this.sockets.delete(socket);
        other.end();
      });
    }
  }
}
