import type { RoundTable, TournamentRound, TournamentStanding } from '@istaka/contracts';
import { scratchFolder } from '@istaka/embedded-db/testing';
import type { Browser, Page } from 'playwright-core';
import { button } from '../game-page.js';
import {
  ADMIN_PASSWORD,
  open,
  openChromium,
  runIstaka,
  Server,
  TestPlayer,
  visit,
} from '../index.js';
import { field, shown } from '../refereeing/hall.js';

/** Wins every game, so that the Gibson rule comes into play. */
export const CHAMPION = 1;

export const seatsOf = ({ seats }: RoundTable): number[] => seats.map(({ entrant }) => entrant);

/** A director at a laptop, and the tournament that is open on it. */
export class Day {
  readonly stick = scratchFolder();
  private browser!: Browser;
  server!: Server;
  admin!: TestPlayer;
  director!: TestPlayer;
  assistant!: TestPlayer;
  referee!: TestPlayer;
  page!: Page;
  id = '';

  get path(): string {
    return `/tournaments/${this.id}`;
  }

  async begin(): Promise<void> {
    [this.server, this.browser] = await Promise.all([Server.start(), openChromium()]);
    const { url } = this.server;
    this.admin = await TestPlayer.logIn(url, 'admin', ADMIN_PASSWORD);
    [this.director, this.assistant, this.referee] = await Promise.all(
      ['Derya Direktör', 'Yaman Yardımcı', 'Gül Hakem'].map((name) => TestPlayer.signUp(url, name)),
    );
    await this.admin.send('PUT', `/accounts/${this.director.id}/roles`, { roles: ['director'] });
    await this.admin.send('PUT', '/backups/folder', { secondFolder: this.stick });
    this.page = await this.visit(this.director);
  }

  async end(): Promise<void> {
    await Promise.all([this.browser?.close(), this.server?.stop()]);
  }

  /** Kills the server, and goes on from a backup in a new data folder. */
  async changeLaptop(backup: string): Promise<void> {
    for (const context of this.browser.contexts()) await context.close();
    await this.server.kill();
    this.server = await Server.start({
      prepare: async (folder) =>
        expect(await runIstaka(['restore', backup, '--data', folder])).toMatchObject({ status: 0 }),
    });
    [this.admin, this.director, this.assistant, this.referee] = await Promise.all(
      [this.admin, this.director, this.assistant, this.referee].map(({ username, password }) =>
        TestPlayer.logIn(this.server.url, username, password),
      ),
    );
    this.page = await this.visit(this.director);
  }

  visit(as?: TestPlayer): Promise<Page> {
    return visit(this.browser, this.server.url, { as, expectedErrors: /status of (400|409|422)/ });
  }

  tab(name: string, page = this.page): Promise<void> {
    return open(page, `/admin${this.path}/${name}`);
  }

  round(number: number): Promise<TournamentRound> {
    return this.director.get(`${this.path}/divisions/1/rounds/${number}`);
  }

  /** Tables that await a result, without the champion's. */
  async openTables(round: number): Promise<RoundTable[]> {
    const { tables } = await this.round(round);
    return tables.filter(
      (table) => table.status === 'awaited' && !seatsOf(table).includes(CHAMPION),
    );
  }

  async standing(entrant: number): Promise<TournamentStanding> {
    const { players } = await this.director.get(`${this.path}/divisions/1/standings`);
    return players.find((each) => each.entrant === entrant);
  }

  async create(name: string, choose: () => Promise<unknown> = async () => {}): Promise<void> {
    await open(this.page, '/admin/tournaments/new');
    await field(this.page, 'Turnuvanın adı').fill(name);
    await choose();
    await button(this.page, 'Turnuvayı oluştur').click();
    await this.page.waitForURL(/\/entrants$/);
    this.id = this.page.url().split('/').at(-2)!;
  }

  async pair(): Promise<void> {
    await this.tab('pairing');
    await button(this.page, 'Eşleştir').click();
    await shown(this.page, 'turun taslağı');
  }

  async publish(): Promise<void> {
    await button(this.page, 'Yayımla').click();
    await shown(this.page, /^Sonucu beklenen masalar: 1, 2/);
  }

  /** Presses a button of the Finish tab, and confirms. */
  async close(label: string): Promise<void> {
    await this.tab('finish');
    await button(this.page, label).click();
    await button(this.page.getByRole('dialog'), label).click();
  }

  /** Types into whatever has the focus, which must be the slip's field. */
  async type(slip: string, page = this.page): Promise<void> {
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(slip);
    await page.keyboard.press('Enter');
  }

  /** Enters a round's other slips through the API: the champion wins, and all else are ties. */
  async fill(round: number, but?: RoundTable): Promise<void> {
    for (const table of (await this.round(round)).tables) {
      if (table.status !== 'awaited' || table.number === but?.number) continue;
      const scores = seatsOf(table).map((entrant) => ({
        entrant,
        score: entrant === CHAMPION ? 600 + round : 350,
      }));
      await this.director.post(`${this.path}/slips`, { scores, round });
    }
  }

  async openTable(round: number, { number }: RoundTable): Promise<void> {
    await this.tab(`results?round=${round}`);
    await button(this.page, `İşlemler: Masa ${number}`).click();
  }
}
