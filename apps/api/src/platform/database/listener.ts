import pg from 'pg';
import type { PlatformSettings } from '../settings.js';

const TIMEOUT_MS = 2000;

/** On PGlite a notice reaches only its sender. */
export function noticesReachOthers({ database }: PlatformSettings): boolean {
  return database.engine === 'postgres';
}

/** Hears one channel's NOTIFY on a connection of its own. Nothing may depend on a notice. */
export class Listener {
  /** Set once it listens. */
  private client: pg.Client | null = null;
  private connecting: Promise<void> | null = null;
  private closed = false;

  constructor(
    private readonly settings: PlatformSettings,
    private readonly channel: string,
    private readonly onNotice: (payload: string) => void,
  ) {}

  get isListening(): boolean {
    return this.client !== null;
  }

  /** Begins, or begins again if the connection was lost. */
  async listen(): Promise<void> {
    if (this.client || this.closed || !noticesReachOthers(this.settings)) return;
    await (this.connecting ??= this.connect().finally(() => (this.connecting = null)));
  }

  /** One that is still connecting ends afterwards: ended now, its `connect` would never return. */
  close(): void {
    this.closed = true;
    // Not awaited, since a database that hangs would never answer.
    void this.client?.end();
  }

  private async connect(): Promise<void> {
    const client = new pg.Client({
      connectionString: this.settings.database.url,
      connectionTimeoutMillis: TIMEOUT_MS,
      query_timeout: TIMEOUT_MS,
    });
    const forget = (): void => {
      if (this.client === client) this.client = null;
      void client.end();
    };
    client.on('error', forget).on('notification', ({ payload = '' }) => this.onNotice(payload));
    try {
      await client.connect();
      await client.query(`LISTEN ${this.channel}`);
    } catch (error) {
      forget();
      throw error;
    }
    this.client = client;
    if (this.closed) forget();
  }
}
