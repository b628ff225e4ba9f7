import {
  configureTournamentSchema,
  type ConfigureTournamentInput,
  type TournamentChange,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { SettleGame } from '../../games/index.js';
import { Calendar, type Caller } from '../../platform/index.js';
import {
  ChangeEntrants,
  ChangeTournament,
  CreateTournament,
  FinishTournament,
  GetRound,
  PairRound,
  RegisterSelf,
} from '../../tournaments/index.js';
import { DemoGames, type DemoBot } from './demo-games.js';

interface DemoTournament {
  readonly id: string;
  readonly director: Caller;
  /** Entrant n is `bots[n - 1]`. */
  readonly bots: readonly DemoBot[];
}

const SWISS = { system: 'swiss' } as const;
// Without a clock, and with a month to join, the unfinished round waits for visitors.
const UNHURRIED = { preset: 'classic', joinMinutes: 30 * 24 * 60 } as const;
const NEXT_EVENT_MS = 60 * 24 * 60 * 60_000;

/** Online tournaments of bots, run through the same commands as a director uses. */
@Injectable()
export class DemoTournaments {
  constructor(
    private readonly games: DemoGames,
    private readonly queries: QueryBus,
    private readonly calendar: Calendar,
  ) {}

  async hold(director: Caller, bots: readonly DemoBot[]): Promise<void> {
    const cup = await this.open(director, bots, {
      name: 'Bot Kupası',
      rounds: [SWISS, SWISS, { system: 'king-of-the-hill' }],
    });
    for (const round of [1, 2, 3]) await this.play(cup, round);
    await this.games.run(new FinishTournament(director, cup.id));

    const league = await this.open(director, bots.slice(1), {
      name: 'Bot Ligi',
      rounds: [SWISS, SWISS, SWISS, SWISS],
      game: UNHURRIED,
    });
    await this.play(league, 1);
    await this.play(league, 2, 1);

    const startsOn = new Date(Date.now() + NEXT_EVENT_MS).toISOString().slice(0, 10);
    await this.open(director, bots.slice(0, 3), {
      name: 'Bot Şenliği',
      rounds: [SWISS, SWISS],
      startsOn,
    });
  }

  private async open(
    director: Caller,
    bots: readonly DemoBot[],
    format: Omit<ConfigureTournamentInput, 'startsOn'> & { startsOn?: string },
  ): Promise<DemoTournament> {
    const request = configureTournamentSchema.parse({
      startsOn: this.calendar.today(),
      ...format,
      mode: 'online',
      selfRegistration: true,
    });
    const { id } = await this.games.run<TournamentChange>(new CreateTournament(director, request));
    for (const bot of bots) await this.games.run(new RegisterSelf(bot, id, 1));
    const entrants = bots.map((_, at) => at + 1);
    await this.games.run(new ChangeEntrants(director, id, { entrants, status: 'checked-in' }));
    return { id, director, bots };
  }

  private async play(
    { id, director, bots }: DemoTournament,
    round: number,
    games = Infinity,
  ): Promise<void> {
    const at = { division: 1, round };
    await this.games.run(new PairRound(director, id, at));
    await this.games.run(new ChangeTournament(director, id, { type: 'publish', ...at }));
    const published = await this.queries.execute(new GetRound(director, id, at));
    if (isRefusal(published)) throw new Error('The demo lost a round that it had published');
    for (const { gameId, seats } of published.tables.slice(0, games)) {
      if (!gameId) continue;
      await this.games.play(
        gameId,
        seats.flatMap(({ entrant }) => bots[entrant - 1] ?? []),
      );
      // The next round is paired from this result, so it does not wait for the worker.
      await this.games.run(new SettleGame(gameId));
    }
  }
}
