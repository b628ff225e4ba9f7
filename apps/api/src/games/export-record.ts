import { EventStore } from '@istaka/event-store';
import { RECORD_FORMAT, type GameRecord } from '@istaka/record';
import { isOver, replayGame } from '@istaka/rules';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../platform/database/database.js';
import { Keyring } from '../platform/keys/keyring.js';
import { Roster } from '../people/players/roster.js';
import { refuse, type Refusable } from '../platform/refusal.js';
import { GAME } from './game.aggregate.js';

export class ExportRecord extends Query<Refusable<GameRecord>> {
  constructor(readonly gameId: string) {
    super();
  }
}

@QueryHandler(ExportRecord)
export class ExportRecordHandler implements IQueryHandler<ExportRecord> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly roster: Roster,
  ) {}

  async execute({ gameId }: ExportRecord): Promise<Refusable<GameRecord>> {
    const stored = await this.store.read(GAME, gameId);
    if (!stored) return refuse('not-found');
    const state = replayGame(stored.events);
    if (!isOver(state)) return refuse('game-not-ended');

    // Chosen by the events that were read, so that a text filed since then is not included.
    const hashes = stored.events.flatMap(({ data }) =>
      'reasonHash' in data ? [data.reasonHash] : 'contentHash' in data ? [data.contentHash] : [],
    );
    const texts = await this.database.rows<GameRecord['texts'][number]>(
      'SELECT hash, salt, text FROM notes WHERE hash = ANY($1) AND text IS NOT NULL ORDER BY hash',
      [hashes],
    );
    return {
      ...RECORD_FORMAT,
      events: [...stored.chain],
      head: stored.receipt,
      publicKeys: (await this.keyring.publicKeys()).map((key) => key.publicKey),
      texts,
      names: await this.roster.names([
        ...state.setup.players,
        ...stored.events.map(({ actor }) => actor),
      ]),
    };
  }
}
