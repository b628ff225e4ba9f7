import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Database } from '../database/database.js';
import { Listener, noticesReachOthers } from '../database/listener.js';
import { PlatformSettings } from '../settings.js';

const CHANNEL = 'streams_appended';
// A notice holds 8,000 bytes. Only bulk work appends to more streams at once, and nobody watches it.
const MAX_STREAMS = 200;
const GAP_MS = 20;

/** A hint, which can be lost. Nothing may depend on it. */
export class StreamsAppended {
  constructor(readonly streamIds: readonly string[]) {}
}

/**
 * Carries `StreamsAppended` to this process and to the others. NOTIFY is sent after the commit,
 * since inside it would take a lock that puts all commits in one line.
 */
@Injectable()
export class AppendNotices implements OnModuleDestroy {
  private readonly sender = randomUUID();
  private readonly unsent = new Set<string>();
  private sending = false;
  private readonly listener: Listener;

  constructor(
    private readonly database: Database,
    private readonly settings: PlatformSettings,
    private readonly bus: EventBus,
  ) {
    this.listener = new Listener(settings, CHANNEL, (payload) => {
      const [sender, ...streamIds] = payload.split(' ');
      if (sender !== this.sender) this.bus.publish(new StreamsAppended(streamIds));
    });
  }

  announce(streamIds: readonly string[]): void {
    this.bus.publish(new StreamsAppended(streamIds));
    if (!noticesReachOthers(this.settings) || streamIds.length > MAX_STREAMS) return;
    for (const id of streamIds) this.unsent.add(id);
    if (!this.sending) void this.send();
  }

  /** Begins to hear other processes, or begins again if the connection was lost. */
  listen(): Promise<void> {
    return this.listener.listen();
  }

  onModuleDestroy(): void {
    this.listener.close();
  }

  private async send(): Promise<void> {
    this.sending = true;
    // The answers go out first, and the moves of one commit then share a notice.
    await nextTurn();
    while (this.unsent.size > 0) {
      const streamIds = [...this.unsent].slice(0, MAX_STREAMS);
      for (const id of streamIds) this.unsent.delete(id);
      const values = [CHANNEL, [this.sender, ...streamIds].join(' ')];
      await this.database.pool
        .query('SELECT pg_notify($1, $2)', values)
        .catch(() => this.unsent.clear());
      await sleep(GAP_MS);
    }
    this.sending = false;
  }
}
