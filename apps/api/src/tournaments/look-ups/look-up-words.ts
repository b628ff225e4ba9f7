import type { Judgement, LookUp } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { JudgeWords } from '../../lexicons/judge-words.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { isOnStaff } from '../authority.js';
import { People, entrantNumberOf } from '../entrants/entrant-players.js';
import { StoredTournaments } from '../stored-tournaments.js';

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
    private readonly people: People,
  ) {}

  async execute({ caller, id, request }: LookUpWords): Promise<Refusable<Judgement>> {
    const state = (await this.stored.find(id))?.state;
    if (!state) return refuse('not-found');
    const isEntrant = entrantNumberOf(await this.people.entered(state), caller.playerId) !== null;
    if (!isEntrant && !isOnStaff(caller, state)) return refuse('forbidden');
    const { words, division, table = null } = request;
    const round = state.divisions[division - 1]?.rounds.length;
    if (round === undefined) return refuse('unknown-division');

    const verdict = await this.queries.execute(
      new JudgeWords({ words, lexicon: state.rules.lexicon }),
    );
    if (isRefusal(verdict)) return verdict;
    await this.database.rows(
      `INSERT INTO word_look_ups (tournament_id, asker_id, division, round, table_number, words, valid, lexicon)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
      [id, caller.playerId, division, round, table, verdict.words, verdict.valid, verdict.lexicon],
    );
    return verdict;
  }
}
