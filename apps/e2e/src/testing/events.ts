import type { TournamentRound } from '@istaka/contracts';
import type { TestPlayer } from './players.js';

/** A tournament that its director runs through the API. */
export class TestEvent {
  private constructor(
    private readonly director: TestPlayer,
    readonly path: string,
  ) {}

  static at(director: TestPlayer, path: string): TestEvent {
    return new TestEvent(director, path);
  }

  static async create(
    director: TestPlayer,
    name: string,
    rounds: number,
    format: object = {},
  ): Promise<TestEvent> {
    const { id } = await director.post('/tournaments', {
      name,
      startsOn: '2026-03-14',
      rounds: Array(rounds).fill({ system: 'swiss' }),
      ...format,
    });
    return new TestEvent(director, `/tournaments/${id}`);
  }

  async checkIn(newcomers: object[] = []): Promise<void> {
    if (newcomers.length > 0)
      await this.director.post(`${this.path}/entrants`, { entrants: newcomers });
    const { entrants } = await this.director.get(this.path);
    await this.director.post(`${this.path}/entrants/changes`, {
      entrants: entrants.map(({ number }) => number),
      status: 'checked-in',
    });
  }

  round(round: number, division = 1): Promise<TournamentRound> {
    return this.director.get(`${this.path}/divisions/${division}/rounds/${round}`);
  }

  async publish(round: number, division = 1): Promise<TournamentRound> {
    for (const step of ['draft', 'publication'])
      await this.director.post(`${this.path}/divisions/${division}/rounds/${round}/${step}`);
    return this.round(round, division);
  }

  /** Each table finishes in order of play, by a margin of its own. */
  async enterSlips({ tables }: TournamentRound): Promise<void> {
    for (const { number, seats } of tables) {
      const scores = seats.map(({ entrant }, seat) => ({
        entrant,
        score: 400 - seat * number * 7,
      }));
      await this.director.post(`${this.path}/slips`, { scores, confirmed: true });
    }
  }
}
