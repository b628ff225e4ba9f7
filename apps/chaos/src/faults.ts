import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from './dice.js';
import type { Clients } from './play/clients.js';

const ANSWERS_BETWEEN_FAULTS = 20;
const LONGEST_AIM_MS = 8;

export interface Fault {
  readonly name: string;
  /** Waits until the fault can strike, such as for its process to be up again. */
  ready?(): Promise<unknown>;
  strike(dice: Dice): Promise<void>;
}

/** Waits until play has resumed, and then until a write is on its way. */
async function aim(clients: Clients, dice: Dice): Promise<void> {
  for (let seen = 0; seen < ANSWERS_BETWEEN_FAULTS; seen++) await once(clients, 'answered');
  await once(clients, 'sent');
  await sleep(dice.below(LONGEST_AIM_MS));
}

/** Strikes with each fault once a round, in a seeded order, and counts them by name. */
export async function strikeRounds(
  round: readonly Fault[],
  rounds: number,
  clients: Clients,
  dice: Dice,
): Promise<Record<string, number>> {
  const counts = Object.fromEntries(round.map(({ name }) => [name, 0]));
  for (let done = 1; done <= rounds; done++) {
    for (const fault of dice.shuffled(round)) {
      await fault.ready?.();
      await aim(clients, dice);
      await fault.strike(dice);
      counts[fault.name] = (counts[fault.name] ?? 0) + 1;
    }
    if (done % 5 === 0)
      console.error(`${done * round.length} faults, ${clients.history.length} calls`);
  }
  return counts;
}
