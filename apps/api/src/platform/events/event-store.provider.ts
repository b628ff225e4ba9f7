import { EventStore } from '@istaka/event-store';
import type { Provider } from '@nestjs/common';
import { Database } from '../database/database.js';
import { Features } from '../feature.js';
import { Keyring } from '../keys/keyring.js';
import { nodeCryptography } from '../keys/node-cryptography.js';
import { AppendNotices } from './append-notices.js';

export const eventStoreProvider: Provider = {
  provide: EventStore,
  inject: [Database, Keyring, AppendNotices, Features],
  useFactory: ({ pool }: Database, keyring: Keyring, notices: AppendNotices, features: Features) =>
    new EventStore({
      pool,
      cryptography: nodeCryptography,
      signer: () => keyring.signer(),
      projections: features.all('projections'),
      reactions: features.all('reactions'),
      packs: true,
      onAppended: (streamIds) => notices.announce(streamIds),
    }),
};
