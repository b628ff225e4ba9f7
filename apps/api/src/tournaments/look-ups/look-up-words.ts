import type { Judgement, LookUp } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { JudgeWords } from '../../lexicons/index.js';
import { isStaff } from '../../people/index.js';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { EntrantPlayers, entrantNumberOf } from '../entrants/entrant-players.js';
import { staffOf } from '../staff.js';
import { StoredTournaments } from '../stored-tournaments.js';
import { WordLookUpEntity } from './word-look-up.entity.js';

/** Judges a challenge at a real board, and logs it. */
export class LookUpWords extends Command<Refusable<Judgement>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly request: LookUp,
  ) {
    super();
  }
}

@CommandHandler(LookUpWords)
export class LookUpWordsHandler implements ICommandHandler<LookUpWords> {
  constructor(
    private readonly database: Database,
    private readonly queries: QueryBus,
    private readonly stored: StoredTournaments,
    private readonly people: EntrantPlayers,
  ) {}

  async execute({ caller, id, request }: LookUpWords): Promise<Refusable<Judgement>> {
    const state = (await this.stored.find(id))?.state;
    if (!state) return refuse('not-found');
    const isEntrant = entrantNumberOf(await this.people.entered(state), caller.playerId) !== null;
    if (!isEntrant && !isStaff(caller, 'work-at-tournament', staffOf(state)))
      return refuse('forbidden');
    const { words, division, table = null } = request;
    const round = state.divisions[division - 1]?.rounds.length;
    if (round === undefined) return refuse('unknown-division');

    const verdict = await this.queries.execute(
      new JudgeWords({ words, lexicon: state.rules.lexicon }),
    );
    if (isRefusal(verdict)) return verdict;
    return this.database.once(caller.idempotency, async (manager) => {
      await manager.insert(WordLookUpEntity, {
        tournamentId: id,
        askerId: caller.playerId,
        division,
        round,
        tableNumber: table,
        words: [...verdict.words],
        valid: verdict.valid,
        lexicon: verdict.lexicon,
      });
      return verdict;
    });
  }
}
