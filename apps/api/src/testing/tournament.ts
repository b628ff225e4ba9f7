import type { Client } from './client.js';

export const rounds = (count: number, system = 'swiss') =>
  Array.from({ length: count }, () => ({ system }));

/** A tournament with one division, run over HTTP by its director. */
export class TestTournament {
  constructor(
    readonly id: string,
    readonly director: Client,
  ) {}

  static async create(director: Client, settings: object = {}) {
    const request = { name: 'Kış Kupası', startsOn: '2026-03-04', rounds: rounds(3), ...settings };
    return new TestTournament((await director.post('/tournaments', request)).id, director);
  }

  /** With that many new players, all checked in. */
  static async of(director: Client, size: number, settings: object = {}) {
    const event = await TestTournament.create(director, settings);
    const entrants = Array.from({ length: size }, (_, at) => ({
      name: `Oyuncu ${at + 1}`,
      player: 'new',
    }));
    await event.mark((await event.post('/entrants', { entrants })).added, 'checked-in');
    return event;
  }

  path = (rest = '') =>
    `/tournaments/${this.id}${rest.replace(/^\/rounds|^\/standings/, '/divisions/1$&')}`;
  get = (rest = '') => this.director.get(this.path(rest));
  post = (rest: string, body?: unknown) => this.director.post(this.path(rest), body);
  put = (rest: string, body: unknown) => this.director.must('PUT', this.path(rest), body);
  refusal = (rest: string, body?: unknown) => this.director.refusal('POST', this.path(rest), body);
  mark = (entrants: number[], status: string) =>
    this.post('/entrants/changes', { entrants, status });

  async publish(round: number, wish: object = {}) {
    await this.post(`/rounds/${round}/draft`, wish);
    await this.post(`/rounds/${round}/publication`);
    return this.seating(round);
  }

  async seating(round: number): Promise<number[][]> {
    const { tables } = await this.get(`/rounds/${round}`);
    return tables.map(({ seats }: any) => seats.map(({ entrant }: any) => entrant));
  }

  slipOf = (table: number[], scores: number[]) => ({
    scores: table.map((entrant, seat) => ({ entrant, score: scores[seat] })),
  });
  slip = (table: number[], scores: number[], more = {}) =>
    this.post('/slips', { ...this.slipOf(table, scores), ...more });

  /** Enters what the round lacks. The lower number wins. */
  async playOut(round: number) {
    for (const { status, seats } of (await this.get(`/rounds/${round}`)).tables) {
      const table = seats.map(({ entrant }: any) => entrant);
      if (status === 'awaited')
        await this.slip(
          table,
          table.map((entrant: number) => 500 - 7 * entrant),
          { round },
        );
    }
  }

  async standing(entrant: number) {
    return (await this.get('/standings')).players.find((player: any) => player.entrant === entrant);
  }
}
