import type { Page } from 'playwright-core';
import { button, eventually } from '../game-page.js';
import { hydrated, open, startGame } from '../index.js';
import { sitAt, type Table } from './table.js';

const NOTES_IN_CHIME = 2;
const COUNT_NOTES = `{
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
}`;

export function describeTurnAlerts(table: () => Table): void {
  test('a turn marks each tab’s title and chimes in one, until that is switched off', async () => {
    const { me, rival } = table();
    const rules = { starter: rival.id, stalemate: 'three-scoreless' };
    const id = await startGame([me, rival], rules);
    const first = await sitAt(table(), id);
    const title = await first.title();
    const marked = `● Sıra sizde · ${title}`;
    await first.context().addInitScript(COUNT_NOTES);
    const tabs = [first, await first.context().newPage()];
    for (const tab of tabs) {
      await open(tab, `/games/${id}`);
      await button(tab, 'Taşları karıştır').click();
    }
    const notesIn = (tab: Page) => tab.evaluate<number>('notes');
    const expectAlerts = (expected: string, chimes: number) =>
      eventually(async () => {
        expect(await Promise.all(tabs.map((tab) => tab.title()))).toEqual([expected, expected]);
        expect((await notesIn(tabs[0])) + (await notesIn(tabs[1]))).toBe(chimes * NOTES_IN_CHIME);
      });

    await rival.move(id, { type: 'pass' });
    await expectAlerts(marked, 1);
    await first.evaluate((plain) => void (document.title = plain), title);
    await expectAlerts(marked, 1);
    await me.move(id, { type: 'pass' });
    await expectAlerts(title, 1);

    const switches = first.getByRole('dialog').getByRole('checkbox');
    await button(first, 'Seçenekler').click();
    for (const each of await switches.all()) await each.uncheck();
    await rival.move(id, { type: 'pass' });
    for (const tab of tabs) await tab.getByText(/^Sıra sizde/).waitFor();
    const notes = await notesIn(first);
    await expectAlerts(title, 1);
    await first.reload();
    await hydrated(first);
    await button(first, 'Seçenekler').click();
    expect(await switches.and(first.locator(':not(:checked)')).count()).toBe(2);
    expect(notes + (await notesIn(tabs[1]))).toBe(NOTES_IN_CHIME);
    await first.context().close();
  });

  test('the opponent’s coming chimes for the player whose clock it starts', async () => {
    const { me, rival } = table();
    const rules = { starter: me.id, clock: 25 };
    const { id } = await me.post('/games', {
      players: [me.id, rival.id],
      rules,
      awaitsOpening: true,
    });
    for (const [seat, player] of [me, rival].entries()) await player.join(id, seat);
    const page = await sitAt(table(), id);
    await page.evaluate(COUNT_NOTES);
    await button(page, 'Taşları karıştır').click();
    await page.getByText(`Saatler, ${rival.name} oyunu açınca başlar.`).waitFor();
    expect(await page.evaluate('notes')).toBe(0);
    await rival.post(`/games/${id}/opening`);
    await eventually(async () => expect(await page.evaluate('notes')).toBe(NOTES_IN_CHIME));
    await page.context().close();
  });
}
