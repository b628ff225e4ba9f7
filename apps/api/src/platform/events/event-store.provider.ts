import { EventStore } from '@istaka/event-store';
import type { Provider } from '@nestjs/common';
import { Keyring } from '../keys/keyring.js';
import { nodeCryptography } from '../keys/node-cryptography.js';
import { AppendNotices } from './append-notices.js';
import { Database } from '../database/database.js';

export const eventStoreProvider: Provider = {
  provide: EventStore,
  inject: [Database, Keyring, AppendNotices],
  useFactory: ({ pool }: Database, keyring: Keyring, notices: AppendNotices) =>
    new EventStore({
      pool,
      cryptography: nodeCryptography,
      signer: () => keyring.signer(),
      onAppended: (streamIds) => notices.announce(streamIds),
    }),
};
