import { CENTRE, squareAt, type PlacedTile } from '@istaka/rules';
import type { Browser, Page } from 'playwright-core';
import { open, startGame, visit, type Server, type TestPlayer } from '../index.js';
import type { VisitOptions } from '../page-check.js';

export interface Table {
  server: Server;
  browser: Browser;
  me: TestPlayer;
  rival: TestPlayer;
}

/** A whole rack in alphabet order, with any blank as Ğ. It is no word, whatever was drawn. */
export const nonsense = (rack: string[]): PlacedTile[] =>
  rack.toSorted().map((tile, at) => ({
    square: squareAt(CENTRE + at),
    letter: tile === '?' ? 'Ğ' : tile,
    blank: tile === '?',
  }));

export const rackOf = async (player: TestPlayer, id: string): Promise<string[]> =>
  (await player.game(id)).seats.find(({ rack }) => rack)!.rack as string[];

export async function gameWithBlank({ me, rival }: Table, rules: object = {}): Promise<string> {
  for (;;) {
    const id = await startGame([me, rival], rules);
    if ((await rackOf(me, id)).includes('?')) return id;
  }
}

export async function sitAt(table: Table, id: string, options: VisitOptions = {}): Promise<Page> {
  const page = await visit(table.browser, table.server.url, { as: table.me, ...options });
  await open(page, `/games/${id}`);
  return page;
}
