import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from './dice.js';
import type { Clients } from './play/clients.js';
import type { Part } from './stack/part.js';
import { ROLES, type Role, type Stack } from './stack/stack.js';

const ANSWERS_BETWEEN_KILLS = 20;
const LONGEST_AIM_MS = 8;

/** Kills each role once a round, in a seeded order, and wipes Redis. Restarts overlap later kills. */
export class Killer {
  readonly kills: Record<Role, number> = { api: 0, worker: 0, postgres: 0, redis: 0 };
  wipes = 0;
  private readonly restarts = new Map<Part, Promise<void>>();

  constructor(
    private readonly stack: Stack,
    private readonly clients: Clients,
    private readonly dice: Dice,
  ) {}

  async run(count: number, onKill: (done: number) => void): Promise<void> {
    for (let done = 0; done < count;) {
      for (const fault of this.dice.shuffled([...ROLES, 'wipe' as const])) {
        if (fault === 'wipe') await this.wipeRedis();
        else if (done < count) {
          await this.kill(fault);
          onKill(++done);
        }
      }
    }
    await Promise.all(this.restarts.values());
  }

  private async kill(role: Role): Promise<void> {
    const parts = this.stack.parts[role];
    const part = parts[this.kills[role] % parts.length] as Part;
    await this.restarts.get(part);
    // Otherwise a slow machine might never see a start through.
    if (role === 'postgres') await Promise.all(this.restarts.values());
    await this.aim();
    await part.kill();
    this.kills[role]++;
    const restart = part.start();
    // Its failure is met when it is next awaited.
    restart.catch(() => undefined);
    this.restarts.set(part, restart);
  }

  private async wipeRedis(): Promise<void> {
    for (const part of this.stack.parts.redis) await this.restarts.get(part);
    await this.aim();
    await this.stack.wipeRedis();
    this.wipes++;
  }

  /** Waits until play has resumed, and then until a write is on its way. */
  private async aim(): Promise<void> {
    for (let seen = 0; seen < ANSWERS_BETWEEN_KILLS; seen++) await once(this.clients, 'answered');
    await once(this.clients, 'sent');
    await sleep(this.dice.below(LONGEST_AIM_MS));
  }
}
