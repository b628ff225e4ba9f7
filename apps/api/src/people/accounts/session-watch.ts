import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { ServerResponse } from 'node:http';
import { Any, MoreThan } from 'typeorm';
import { Database, Log, Ticker, nodeCryptography } from '../../platform/index.js';
import { SessionEntity } from './session.entity.js';

const CHECK_MS = 1000;

/** Closes a live connection when its session ends. It was checked only once, and shows a rack. */
@Injectable()
export class SessionWatch implements OnModuleDestroy {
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
    const watched = [...this.tokenHashes];
    const open = await this.database.manager.findBy(SessionEntity, {
      tokenHash: Any(watched.map(([, hash]) => hash)),
      expiresAt: MoreThan(new Date()),
    });
    const hashes = new Set(open.map(({ tokenHash }) => tokenHash));
    for (const [response, hash] of watched) if (!hashes.has(hash)) response.destroy();
  }
}
