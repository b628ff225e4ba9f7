import type { Invitation } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';
import { GameWriter } from '../games/game-writer.js';
import { GAME } from '../games/game.aggregate.js';
import { Lexicons } from '../lexicons/lexicons.js';
import { refuse, type Refusal } from '../platform/refusal.js';
import { gameIdOf } from './get-invitation.js';

/** Takes a seat, and creates the game if it was the last. Accepting again is harmless. */
export class AcceptInvitation extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(AcceptInvitation)
export class AcceptInvitationHandler implements ICommandHandler<AcceptInvitation> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly writer: GameWriter,
    private readonly lexicons: Lexicons,
  ) {}

  async execute({ caller, id }: AcceptInvitation): Promise<Refusal | null> {
    const invitation = await this.database.row<
      Pick<Invitation, 'seats' | 'players' | 'rated' | 'rules'>
    >(
      `UPDATE invitations SET players = CASE WHEN $2 = ANY(players) THEN players ELSE players || $2::uuid END
       WHERE id = $1 AND ($2 = ANY(players) OR (cardinality(players) < seats AND expires_at > now()))
       RETURNING seats, players, rated, rules`,
      [id, caller.playerId],
    );
    if (!invitation) return refuse('invitation-closed');
    const { seats, ...table } = invitation;
    if (table.players.length < seats) return null;

    return this.store.execute({ actor: caller.playerId }, async (unit) => {
      if (await unit.open(GAME, gameIdOf(id))) return null;
      const lexicon = await this.lexicons.choose();
      if (isRefusal(lexicon)) return lexicon;
      this.writer.create(unit, gameIdOf(id), {
        ...table,
        kind: 'online',
        tileSet: 'turkish',
        bots: [],
        lexicon,
        origin: null,
      });
      return null;
    });
  }
}
