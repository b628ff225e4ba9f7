import { EventStore } from '@istaka/event-store';
import { RECORD_FORMAT, type GameRecord } from '@istaka/record';
import { isOver, replayGame } from '@istaka/rules';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Any } from 'typeorm';
import { Roster, type Audience } from '../people/index.js';
import { Database, Keyring, refuse, type Refusable } from '../platform/index.js';
import { GAME } from './game.aggregate.js';
import { NoteEntity } from './notes/note.entity.js';

export class ExportRecord extends Query<Refusable<GameRecord>> {
  constructor(
    readonly audience: Audience,
    readonly gameId: string,
  ) {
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

  async execute({ audience, gameId }: ExportRecord): Promise<Refusable<GameRecord>> {
    const stored = await this.store.read(GAME, gameId);
    if (!stored) return refuse('not-found');
    const state = replayGame(stored.events);
    if (!isOver(state)) return refuse('game-not-ended');

    // Chosen by the events that were read, so that a text filed since then is not included.
    const hashes = stored.events.flatMap(({ data }) =>
      'reasonHash' in data ? [data.reasonHash] : 'contentHash' in data ? [data.contentHash] : [],
    );
    const notes = await this.database.manager.find(NoteEntity, {
      where: { hash: Any(hashes) },
      order: { hash: 'ASC' },
    });
    const texts = notes.flatMap(({ hash, salt, text }) =>
      text === null ? [] : { hash, salt, text },
    );
    return {
      ...RECORD_FORMAT,
      events: [...stored.chain],
      head: stored.receipt,
      publicKeys: (await this.keyring.publicKeys()).map((key) => key.publicKey),
      texts,
      names: await this.roster.names(
        [...state.setup.players, ...stored.events.map(({ actor }) => actor)],
        audience,
      ),
    };
  }
}
