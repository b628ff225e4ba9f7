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
import type { Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { GAME } from '../game.aggregate.js';
import { eventsFor, replayFor } from '../event-view.js';
import { Officials } from '../officials.js';
import { Lexicons } from '../../lexicons/lexicons.js';
import { Roster } from '../../people/players/roster.js';
import { refuse, type Refusable } from '../../platform/refusal.js';

// A page that follows a game asks again at each turn, which is logged as one look a minute.
const LOG_LOOK = `
  INSERT INTO officials_log (official_id, action, subject)
  SELECT $1, 'saw-live-racks', $2 WHERE NOT EXISTS (
    SELECT FROM officials_log WHERE official_id = $1 AND subject = $2
      AND action = 'saw-live-racks' AND time > now() - interval '1 minute'
  )`;

/** Everything about a game, racks included: public once it is over, and until then a logged look. */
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
      await this.database.rows(LOG_LOOK, [caller.playerId, gameId]);
    }

    const online = state.setup.kind === 'online';
    const corrected = online ? state.sheet : officialSheet(state).entries;
    const sight = { of: 'everyone' } as const;
    return {
      ...replayFor(caller?.playerId ?? null, sight, stored, state),
      names: await this.roster.names([
        ...state.setup.players,
        ...stored.events.map(({ actor }) => actor),
      ]),
      events: eventsFor(sight, stored),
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
