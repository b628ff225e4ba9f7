import { EventStore } from '@istaka/event-store';
import { replayGame, type GameEvent, type GameSetup } from '@istaka/rules';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GAME } from '../../games/index.js';
import { PeopleSettings, ratedAsAsked } from '../../people/index.js';
import { Database, refuse, type Caller, type Refusal } from '../../platform/index.js';
import { CreateInvitedGame, storeAgreement } from '../create-invited-game.js';
import { refusalOfGuestSeat } from '../guest-seats.js';
import { RematchEntity } from './rematch.entity.js';
import { invitationIdAfter, isAgreed, lockRematch } from './stored-rematches.js';

/** The player after the one who started. */
function nextStarter({ players }: GameSetup, events: readonly GameEvent[]): string {
  const started = events.find((event) => event.type === 'GameStarted');
  return players[((started?.data.starter ?? 0) + 1) % players.length] ?? 'draw';
}

/** Asks for a rematch, or accepts the one that is asked for. Agreeing again is harmless. */
export class AgreeToRematch extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
  ) {
    super();
  }
}

@CommandHandler(AgreeToRematch)
export class AgreeToRematchHandler implements ICommandHandler<AgreeToRematch> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly commands: CommandBus,
    private readonly settings: PeopleSettings,
  ) {}

  async execute({ caller, gameId }: AgreeToRematch): Promise<Refusal | null> {
    const { playerId } = caller;
    const events = (await this.store.read(GAME, gameId))?.events;
    if (!events) return refuse('not-found');
    const { setup, ending } = replayGame(events);
    if (!setup.players.includes(playerId)) return refuse('forbidden');
    if (setup.kind !== 'online' || setup.origin || !ending) return refuse('no-rematch');
    const id = invitationIdAfter(gameId);
    const players = setup.players.filter((_, seat) => !setup.bots.includes(seat));

    const refusal = await this.database.once(caller.idempotency, async (manager) => {
      const stored = await lockRematch(manager, gameId);
      if (await isAgreed(manager, gameId)) return null;
      // Only the one who declined may ask anew, so that nobody is pestered.
      if (stored?.declinedBy && stored.declinedBy !== playerId) return refuse('rematch-declined');
      const asked = stored?.declinedBy ? null : stored;
      const rated =
        asked?.rated ?? (setup.rated && ratedAsAsked(caller, undefined, this.settings) === true);
      const limit = await refusalOfGuestSeat(manager, caller, rated);
      if (limit) return limit;
      const agreed = [...new Set([...(asked?.agreed ?? []), playerId])];
      const askedAt = asked?.askedAt ?? new Date();
      const rematch = { gameId, players, agreed, declinedBy: null, rated, askedAt };
      await manager.upsert(RematchEntity, rematch, ['gameId']);
      if (agreed.length < players.length) return null;
      await storeAgreement(manager, {
        id,
        players: [...setup.players],
        rated,
        rules: { ...setup.rules, starter: nextStarter(setup, events) },
        lexicon: setup.lexicon,
        botLevel: setup.botLevel,
      });
      return null;
    });
    return refusal ?? this.commands.execute(new CreateInvitedGame(id));
  }
}
