import type { Audit, AuditedSheet } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import {
  allowedWords,
  auditOf,
  isOver,
  isSheetOpen,
  officialSheet,
  replayGame,
  sheetOfGame,
  type GameState,
  type SheetEntry,
} from '@istaka/rules';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Lexicons } from '../../lexicons/index.js';
import { Roster, audienceOf, logOnceAMinute } from '../../people/index.js';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { eventsFor, replayFor } from '../event-view.js';
import { GAME } from '../game.aggregate.js';
import { Officials } from '../officials.js';

/** Everything about a game, racks included: public once it is over. Before that, each look is logged. */
export class AuditGame extends Query<Refusable<Audit>> {
  constructor(
    readonly caller: Caller | null,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(AuditGame)
export class AuditGameHandler implements IQueryHandler<AuditGame> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly officials: Officials,
    private readonly lexicons: Lexicons,
    private readonly roster: Roster,
  ) {}

  async execute({ caller, gameId }: AuditGame): Promise<Refusable<Audit>> {
    const stored = await this.store.read(GAME, gameId);
    if (!stored) return refuse('not-found');
    const state = replayGame(stored.events);
    if (!isOver(state)) {
      if (!caller) return refuse('unauthenticated');
      if (!(await this.maySeeRacks(caller, state))) return refuse('forbidden');
      await logOnceAMinute(this.database.manager, caller, 'saw-live-racks', gameId);
    }

    const online = state.setup.kind === 'online';
    const corrected = online ? state.sheet : officialSheet(state).entries;
    const visibility = { of: 'everyone' } as const;
    return {
      ...replayFor(caller?.playerId ?? null, visibility, stored, state),
      names: await this.roster.names(
        [...state.setup.players, ...stored.events.map(({ actor }) => actor)],
        audienceOf(caller),
      ),
      events: eventsFor(visibility, stored),
      sheet: await this.audit(state, online ? sheetOfGame(stored.events) : state.sheet),
      correctedSheet: corrected === state.sheet ? null : await this.audit(state, corrected),
      declared: state.ending?.declared ?? null,
      sheetOpen: isSheetOpen(state),
    };
  }

  private maySeeRacks(caller: Caller, { setup }: GameState): Promise<boolean> {
    return setup.kind === 'online'
      ? this.officials.mayReferee(caller, setup)
      : this.officials.mayOfficiate(caller, setup);
  }

  private async audit(state: GameState, entries: readonly SheetEntry[]): Promise<AuditedSheet> {
    const lexicon = state.setup.lexicon ? await this.lexicons.pinned(state.setup.lexicon) : null;
    const isWord = (word: string): boolean =>
      !lexicon || lexicon.has(word) || allowedWords(state).includes(word);
    const { rows, findings, computedTotals } = auditOf(state, entries, isWord);
    return { entries, rows, findings, computedTotals };
  }
}
