import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { ServerResponse } from 'node:http';
import { Database } from '../../platform/database/database.js';
import { nodeCryptography } from '../../platform/keys/node-cryptography.js';
import { Log } from '../../platform/log.js';
import { Ticker } from '../../platform/ticker.js';

const CHECK_MS = 1000;

/** A stream is let in once, and would go on showing a rack to a session that has since ended. */
@Injectable()
export class SessionStreams implements OnModuleDestroy {
  private readonly tokenHashes = new Map<ServerResponse, string>();
  private ticker: Ticker | null = null;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  endWithSession(response: ServerResponse, token: string): void {
    if (response.destroyed) return;
    this.ticker ??= new Ticker('Checking the sessions of streams', CHECK_MS, this.log, () =>
      this.check(),
    );
    this.tokenHashes.set(response, nodeCryptography.sha256(token));
    response.on('close', () => this.tokenHashes.delete(response));
  }

  async onModuleDestroy(): Promise<void> {
    await this.ticker?.stop();
  }

  private async check(): Promise<void> {
    if (this.tokenHashes.size === 0) return;
    const rows = await this.database.rows<{ hash: string }>(
      `SELECT hash FROM unnest($1::text[]) hash
       WHERE NOT EXISTS (SELECT FROM sessions WHERE token_hash = hash AND expires_at > now())`,
      [[...this.tokenHashes.values()]],
    );
    const ended = new Set(rows.map(({ hash }) => hash));
    for (const [response, hash] of this.tokenHashes) if (ended.has(hash)) response.destroy();
  }
}
