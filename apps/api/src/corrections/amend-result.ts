import type { Amendment, PreviewAmendment, RulingPreview } from '@istaka/contracts';
import { EventStore, isRefusal, type Unit } from '@istaka/event-store';
import { clearRivalSlips, gamesOf, isUnlikelyScore, sameNumbers } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  GAME,
  GameWriter,
  Officials,
  playsIn,
  storeNote,
  type GameStream,
} from '../games/index.js';
import { officialsLogRows } from '../people/index.js';
import {
  isStale,
  refuse,
  scopeOf,
  withFreshPreview,
  type Caller,
  type Refusable,
} from '../platform/index.js';
import { TOURNAMENT } from '../tournaments/index.js';
import { Consequences, type Effects } from './consequences.js';
import { resultChanges } from './result-changes.js';

const OWN_GAME = {
  reason: 'own-game',
  detail: 'Nobody amends a game of their own. An assistant, a referee or an admin can',
};

async function dismissRivalSlips(unit: Unit, game: GameStream): Promise<void> {
  const { origin } = game.state.setup;
  const tournament = origin?.kind === 'tournament' ? await unit.open(TOURNAMENT, origin.id) : null;
  const table = tournament && gamesOf(tournament.state).find(({ gameId }) => gameId === game.id);
  if (!table) return;
  const events = clearRivalSlips(tournament.state, table);
  if (!isRefusal(events)) tournament.append(events);
}

/** Corrects a result that was typed wrongly. Without a reason it is a preview, and stores nothing. */
export class AmendResult extends Command<Refusable<RulingPreview>> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
    readonly request: Amendment | PreviewAmendment,
  ) {
    super();
  }
}

@CommandHandler(AmendResult)
export class AmendResultHandler implements ICommandHandler<AmendResult> {
  constructor(
    private readonly store: EventStore,
    private readonly writer: GameWriter,
    private readonly officials: Officials,
    private readonly consequences: Consequences,
  ) {}

  async execute({ caller, gameId, request }: AmendResult): Promise<Refusable<RulingPreview>> {
    const { scores: declared } = request;
    const amendment = 'reason' in request ? request : null;
    const amend = async (unit: Unit): Promise<Refusable<Effects>> => {
      const game = await unit.open(GAME, gameId);
      if (!game) return refuse('not-found');
      const before = game.state;
      if (!(await this.officials.mayOfficiate(caller, before.setup)))
        return refuse('forbidden', playsIn(caller, before.setup) ? OWN_GAME : {});
      if (isStale(amendment?.expectedVersion, before.version)) return refuse('version-conflict');
      if (amendment && !amendment.confirmed && declared.some(isUnlikelyScore))
        return refuse('unlikely-score');

      if (!sameNumbers(declared, before.ending?.declared ?? [])) {
        const reasonHash = storeNote(unit, gameId, caller.playerId, amendment?.reason ?? '');
        const refusal = await this.writer.decide(game, [
          { type: 'amend-result', declared, reasonHash },
          { type: 'settle' },
        ]);
        if (refusal) return refusal;
        const changes = resultChanges(before, game.state);
        unit.write(...officialsLogRows(caller, 'amended-result', gameId, changes));
      }
      await dismissRivalSlips(unit, game);
      return this.consequences.of(gameId, before, game.state);
    };
    const effects = await (amendment
      ? this.store.execute(scopeOf(caller), amend)
      : this.store.dryRun(caller.playerId, amend));
    if (!isRefusal(effects)) return this.consequences.named(effects, caller);
    const preview = new AmendResult(caller, gameId, { scores: declared });
    return withFreshPreview(effects, () => this.execute(preview));
  }
}
