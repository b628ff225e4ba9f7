import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { ADMIN_PASSWORD, openChromium, Server, TestPlayer, visit } from '../index.js';

/** A server with an admin and a referee, each at a browser, and a stranger at another. */
export class Hall {
  private server!: Server;
  private browser!: Browser;
  admin!: TestPlayer;
  referee!: TestPlayer;
  pages!: Record<'admin' | 'referee' | 'stranger', Page>;

  get url(): string {
    return this.server.url;
  }

  async open(): Promise<void> {
    [this.server, this.browser] = await Promise.all([Server.start(), openChromium()]);
    this.admin = await TestPlayer.logIn(this.server.url, 'admin', ADMIN_PASSWORD);
    [this.referee] = await this.signUp('Gül Hakem');
    await this.admin.send('PUT', `/accounts/${this.referee.id}/roles`, { roles: ['referee'] });
    this.pages = {
      admin: await this.visit(this.admin),
      referee: await this.visit(this.referee),
      stranger: await this.visit(),
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.browser?.close(), this.server?.stop()]);
  }

  signUp(...names: string[]): Promise<TestPlayer[]> {
    return Promise.all(names.map((name) => TestPlayer.signUp(this.server.url, name)));
  }

  visit(as?: TestPlayer, expectedErrors = /status of (400|409|422)/): Promise<Page> {
    return visit(this.browser, this.server.url, { as, expectedErrors });
  }

  /** A stranger at a device of their own. */
  visitOn(device: BrowserContextOptions, expectedErrors?: RegExp): Promise<Page> {
    return visit(this.browser, this.server.url, { ...device, expectedErrors });
  }
}

export const shown = (within: Page | Locator, text: string | RegExp): Promise<void> =>
  within.getByText(text).first().waitFor();

export const field = (within: Page | Locator, label: string): Locator =>
  within.getByLabel(label, { exact: true });

export const fileOf = (name: string, text: string) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(text),
});

/** The text of each row of a table, with its cells a space apart. */
export async function rowsOf(within: Page | Locator, name: string): Promise<string[]> {
  const rows = within.getByRole('table', { name, exact: true }).locator('tbody tr');
  await rows.first().waitFor();
  return (await rows.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
}
