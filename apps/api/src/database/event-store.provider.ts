import { EventStore } from '@istaka/event-store';
import type { Provider } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { Keyring } from '../keys/keyring.js';
import { nodeCryptography } from '../keys/node-cryptography.js';
import { Settings } from '../settings.js';
import { Database } from './database.js';

/** A hint within this process. The EventBus never retries, so nothing may depend on it. */
export class StreamsAppended {
  constructor(readonly streamIds: readonly string[]) {}
}

export const eventStoreProvider: Provider = {
  provide: EventStore,
  inject: [Database, Keyring, Settings, EventBus],
  useFactory: ({ pool }: Database, keyring: Keyring, settings: Settings, bus: EventBus) =>
    new EventStore({
      pool,
      cryptography: nodeCryptography,
      signer: () => keyring.signer(),
      prepare: settings.database.engine === 'postgres',
      onAppended: (streamIds) => void bus.publish(new StreamsAppended(streamIds)),
    }),
};
