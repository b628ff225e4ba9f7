import type { RoundTable } from '@istaka/contracts';
import { button, eventually, tdkWordsOn } from '../game-page.js';
import { checkPage, open } from '../index.js';
import { field, shown } from '../refereeing/hall.js';
import { seatsOf, type Day } from './day.js';

export function describeFirstRound(day: Day): void {
  let slipped: RoundTable;

  test('5. a late player is seated against the bye, and no other table moves', async () => {
    const before = await day.round(1);
    expect(await day.standing(23)).toMatchObject({ wins: 1, spread: 50 });
    await day.tab('results');
    await button(day.page, 'Geç gelen oyuncu').click();
    await button(day.page, 'Şule Geç (25)').click();
    await shown(day.page, '11, 12');
    expect((await day.round(1)).tables.map(seatsOf)).toEqual([
      ...before.tables.map(seatsOf),
      [23, 25],
    ]);
    expect(await day.standing(23)).toMatchObject({ wins: 0, spread: 0 });
  });

  test('6. a forfeit is +50 and −50, and makes no game to rate', async () => {
    const [table] = await day.openTables(1);
    const [absent, present] = seatsOf(table);
    await day.openTable(1, table);
    await day.page.getByRole('checkbox').first().check();
    await button(day.page, 'Hükmen sonucu kaydet').click();
    await day.page.getByText('gelmedi', { exact: true }).waitFor();
    expect(await day.standing(present)).toMatchObject({ wins: 1, spread: 50 });
    expect(await day.standing(absent)).toMatchObject({ wins: 0, spread: -50 });
    expect((await day.director.get('/games')).items).toEqual([]);
  });

  test('7. a challenge at table 4 gets one verdict, logged with the lexicon', async () => {
    const { page } = day;
    await open(page, `${day.path}/judge`);
    await field(page, 'Masa').selectOption('4');
    await field(page, 'Kelimeler').fill('adet ğğğ');
    await button(page, 'Karar ver').click();
    await shown(page, 'Kelimelerden en az biri bu listede yok.');
    await eventually(async () => expect(await tdkWordsOn(page)).toEqual(['adet', 'ğğğ']));
    const { lexicon } = (await day.director.get(day.path)).settings;
    expect((await day.director.get(`${day.path}/look-ups`)).items).toMatchObject([
      { table: 4, valid: false, lexicon },
    ]);
  });

  test('8. slips are typed without the mouse, and checked', async () => {
    const { page } = day;
    const tables = await day.openTables(1);
    [slipped] = tables;
    const [[a, b], [c, d], [e, f], [g, h]] = tables.map(seatsOf);
    await day.tab('results');
    await day.type(`${a} 412 ${c} 388`);
    await shown(page, new RegExp(`O masada oturanlar: .+ \\(${a}\\), .+ \\(${b}\\)`));
    await day.type(`${a} 412 ${b} 388`);
    await shown(page, new RegExp(`\\S+ \\(${a}\\) 412 – .+ \\(${b}\\) 388 · fark 24`));
    await shown(page, `Eksik masalar: ${(await day.round(1)).missingTables.join(', ')}`);

    await day.type(`${c} 4120 ${d} 388`);
    await shown(page, 'olağan dışı');
    await checkPage(page, 'desk-slips');
    await day.type(`${c} 42 ${d} 388`);
    await page.locator('code', { hasText: `${c} 42 ` }).waitFor();
    expect((await day.round(1)).missingTables).toContain(tables[1].number);
    await page.keyboard.press('Enter');
    await shown(page, 'fark 346');
    await day.type(`${e} 377 ${f} 377`);
    await shown(page, 'berabere');
    await day.type(`${h} -12 ${g} 300`);
    await shown(page, 'fark 312');
  });

  test("9. an assistant's same slip does nothing, and a different one is shown beside it", async () => {
    const [a, b] = seatsOf(slipped);
    const page = await day.visit(day.assistant);
    await day.tab('results', page);
    await day.type(`${b} 388 ${a} 412`, page);
    await shown(page, 'aynı fiş zaten girilmiş');
    await day.type(`${a} 421 ${b} 388`, page);
    await shown(page, /Bu fiş: .+ 421/);
    await shown(page, 'Farklı fiş: 421 – 388');
    await page.context().close();
    expect(await day.standing(a)).toMatchObject({ spread: 24 });

    await day.tab('finish');
    const name = `1. turda fişleri çelişen masalar: ${slipped.number}`;
    const warning = day.page.getByRole('link', { name });
    await warning.waitFor();
    await checkPage(day.page, 'desk-finish-too-early');
    await day.openTable(1, slipped);
    await checkPage(day.page, 'desk-table');
    await button(day.page, 'İlk fiş doğru').click();
    await day.page.getByText('Farklı fiş').first().waitFor({ state: 'detached' });
  });

  test("10. two pairs who sat at each other's tables are recorded as they played", async () => {
    const { page } = day;
    const [[a, b], [c, d]] = (await day.openTables(1)).map(seatsOf);
    await button(page, 'Masaları değiştir').click();
    await page.getByRole('textbox', { name: 'Masalar' }).fill(`${a} ${d}\n${c} ${b}`);
    await checkPage(page, 'desk-reseat');
    await button(page, 'Kaydet').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await field(page, 'Fiş').focus();
    await day.type(`${a} 333 ${d} 333`);
    await shown(page, 'berabere');
    expect((await day.standing(a)).card[0].opponents).toEqual([{ entrant: d, score: 333 }]);
    await day.fill(1);
  });
}
