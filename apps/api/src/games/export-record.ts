import { EventStore } from '@istaka/event-store';
import { RECORD_FORMAT, type GameRecord } from '@istaka/record';
import { isConfidential, isOver, replayGame } from '@istaka/rules';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Any } from 'typeorm';
import { Roster, audienceOf } from '../people/index.js';
import { Database, Keyring, refuse, type Caller, type Refusable } from '../platform/index.js';
import { GAME } from './game.aggregate.js';
import { NoteEntity } from './notes/note.entity.js';
import { Officials, playsIn } from './officials.js';

export class ExportRecord extends Query<Refusable<GameRecord>> {
  constructor(
    readonly caller: Caller | null,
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
    private readonly officials: Officials,
  ) {}

  async execute({ caller, gameId }: ExportRecord): Promise<Refusable<GameRecord>> {
    const stored = await this.store.read(GAME, gameId);
    if (!stored) return refuse('not-found');
    const state = replayGame(stored.events);
    if (!isOver(state)) return refuse('game-not-ended');

    // Chosen by the events that were read, so that a text filed since then is not included.
    const hashes = stored.events.flatMap(({ data }) =>
      'reasonHash' in data ? [data.reasonHash] : 'contentHash' in data ? [data.contentHash] : [],
    );
    const isInvolved =
      playsIn(caller, state.setup) || (await this.officials.mayReferee(caller, state.setup));
    const withheld = (isInvolved ? [] : state.disputes.filter(isConfidential)).flatMap(
      ({ reasonHash, notes }) => [reasonHash, ...notes.map(({ contentHash }) => contentHash)],
    );
    const notes = await this.database.manager.find(NoteEntity, {
      where: { hash: Any(hashes.filter((hash) => !withheld.includes(hash))) },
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
        audienceOf(caller),
      ),
    };
  }
}
