import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { MessageReader, bodyOf, typeOf } from './pglite/wire.js';

/** What an API process asks by the clock, whether or not anybody calls it. */
const BY_THE_CLOCK = /\b(heartbeat|outages|log_head|log_pending|log_backlog)\b|^SELECT 1$/;

/** Stands between a process and its database, and notes each statement that is executed. */
export class StatementTap {
  /** The database, by way of the tap. */
  url = '';
  /** A statement outside a transaction is one by itself. */
  private transactions: string[][] = [];
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (client) => void this.carry(client));

  private constructor(private readonly database: URL) {}

  static async before(databaseUrl: string): Promise<StatementTap> {
    const tap = new StatementTap(new URL(databaseUrl));
    await once(tap.server.listen(0, '127.0.0.1'), 'listening');
    const url = new URL(databaseUrl);
    url.host = `127.0.0.1:${String((tap.server.address() as AddressInfo).port)}`;
    tap.url = url.href;
    return tap;
  }

  /** The text of each statement that reaches the database during `work`. */
  async during(work: () => Promise<unknown>): Promise<string[]> {
    this.transactions = [];
    await work();
    return this.transactions.filter((all) => !all.some((text) => BY_THE_CLOCK.test(text))).flat();
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private async carry(client: Socket): Promise<void> {
    const { hostname: host, port } = this.database;
    const server = connect({ host, port: Number(port || 5432), noDelay: true });
    for (const socket of [client, server]) {
      this.sockets.add(socket);
      socket.on('error', () => client.destroy()).on('close', () => this.sockets.delete(socket));
    }
    server.pipe(client);
    const reader = new MessageReader(client);
    const prepared = new Map<string, string>();
    let open: string[] | null = null;
    const note = (text: string): void => {
      const transaction = open ?? [];
      if (!open) this.transactions.push(transaction);
      transaction.push(text);
      if (/^(BEGIN|START TRANSACTION)/.test(text)) open = transaction;
      if (/^(COMMIT|ROLLBACK)$/.test(text)) open = null;
    };
    server.write((await reader.opening(Infinity)) ?? '');
    for (let message = await reader.next(); message; message = await reader.next()) {
      const [first = '', second = ''] = bodyOf(message).toString().split('\0', 2);
      const type = typeOf(message);
      // A statement is sent whole (Query), or prepared under a name (Parse) and then run (Bind).
      if (type === 'Q') note(first);
      if (type === 'P') prepared.set(first, second);
      if (type === 'B') note(prepared.get(second) ?? '');
      server.write(message);
    }
    server.end();
  }
}
