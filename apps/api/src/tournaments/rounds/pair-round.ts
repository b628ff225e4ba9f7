import type { TournamentChange } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import {
  draftFrom,
  pairingTask,
  type PairingOutcome,
  type PairingTask,
  type PairingWish,
  type TournamentState,
} from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { EntrantPlayers } from '../entrants/entrant-players.js';
import { StoredTournaments } from '../stored-tournaments.js';
import { pairInThread } from '../threads.js';
import { TournamentWriter } from '../tournament-writer.js';
import { pair } from './pairing.js';

/** A field up to this size is paired sooner than a thread starts. */
const SMALL_FIELD = 64;
/** The same for a prize race, in entrants times the rounds that it simulates. */
const SHORT_RACE = 128;

async function pairAnySize(task: PairingTask): Promise<PairingOutcome> {
  const { length } = task.division.entrants;
  const simulated = task.system === 'prize-race' ? length * (task.request.roundsLeft ?? 1) : 0;
  return length <= SMALL_FIELD && simulated <= SHORT_RACE ? pair(task) : pairInThread(task);
}

/** Makes the draft of the next round. */
export class PairRound extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly wish: PairingWish,
  ) {
    super();
  }
}

@CommandHandler(PairRound)
export class PairRoundHandler implements ICommandHandler<PairRound> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly stored: StoredTournaments,
    private readonly people: EntrantPlayers,
  ) {}

  async execute({ caller, id, wish }: PairRound): Promise<Refusable<TournamentChange>> {
    const state = await this.stored.stateFor(caller, id, 'keep-desk');
    if (isRefusal(state)) return state;
    const entrants = await this.checkedInTwice(state, wish.division);
    if (entrants.length > 0) return refuse('entered-twice', { entrants });
    // Paired outside the write, so that slips can go on arriving. One that matters makes it stale.
    const task = pairingTask(state, wish, await this.stored.contextWithClubs(id, state));
    const draft = isRefusal(task) ? task : draftFrom(task, await pairAnySize(task));
    return this.writer.change({ caller, id, duty: 'keep-desk' }, () =>
      isRefusal(draft) ? draft : { type: 'keep-draft', ...wish, draft },
    );
  }

  /** The entrants of a division whom a merge has made one person. */
  private async checkedInTwice(state: TournamentState, division: number): Promise<number[]> {
    const people = await this.people.entered(state);
    const numbers = new Map<string | undefined, number[]>();
    for (const entry of state.entrants) {
      if (entry.division !== division || entry.status !== 'checked-in') continue;
      const person = people.get(entry.number)?.playerId;
      numbers.set(person, [...(numbers.get(person) ?? []), entry.number]);
    }
    return [...numbers.values()].filter(({ length }) => length > 1).flat();
  }
}
