import pg from 'pg';
import type { PlatformSettings } from '../settings.js';

const TIMEOUT_MS = 2000;

/** On PGlite a notice reaches only its sender. */
export function noticesReachOthers({ database }: PlatformSettings): boolean {
  return database.engine === 'postgres';
}

/** Hears one channel's NOTIFY on a connection of its own. Nothing may depend on a notice. */
export class Listener {
  private client: pg.Client | null = null;
  private heard: pg.Client | null = null;

  constructor(
    private readonly settings: PlatformSettings,
    private readonly channel: string,
    private readonly onNotice: (payload: string) => void,
  ) {}

  get isListening(): boolean {
    return this.client !== null && this.heard === this.client;
  }

  /** Begins, or begins again if the connection was lost. */
  async listen(): Promise<void> {
    if (this.client || !noticesReachOthers(this.settings)) return;
    const client = new pg.Client({
      connectionString: this.settings.database.url,
      connectionTimeoutMillis: TIMEOUT_MS,
      query_timeout: TIMEOUT_MS,
    });
    const forget = (): void => {
      if (this.client === client) this.client = null;
      void client.end();
    };
    this.client = client.on('error', forget);
    client.on('notification', ({ payload = '' }) => this.onNotice(payload));
    try {
      await client.connect();
      await client.query(`LISTEN ${this.channel}`);
      this.heard = client;
    } catch (error) {
      forget();
      throw error;
    }
  }

  close(): void {
    // Not awaited, since a database that hangs would never answer.
    void this.client?.end();
  }
}
