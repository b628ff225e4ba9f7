import type { Page } from 'playwright-core';
import { button, eventually } from '../game-page.js';
import { checkPage, open, playOn, startGame } from '../index.js';
import { shown, type Hall } from '../refereeing/hall.js';

async function pick(page: Page, label: string, search: string, name: string): Promise<void> {
  await page.getByRole('combobox', { name: label }).fill(search);
  await page.getByRole('option', { name }).click();
}

async function eraseForGood(page: Page, name: string): Promise<void> {
  const confirm = button(page, 'Kalıcı olarak sil');
  expect(await confirm.isDisabled()).toBe(true);
  await page.getByLabel('geri alınamayacağını').check();
  await checkPage(page, name);
  await confirm.click();
  await confirm.waitFor({ state: 'detached' });
}

export function describeIdentity(hall: Hall): void {
  test('a player finds their old record, and gets its games when an admin approves', async () => {
    const [me] = await hall.signUp('Selin Kaya');
    const { seats } = await hall.admin.post('/results', {
      players: [{ name: 'Selin Işıklı' }, { name: 'Eski Rakip' }],
      scores: [420, 380],
    });
    const record = `/players/${seats[0].playerId}`;
    const page = await hall.visit(me);
    await open(page, '/account');
    await pick(page, 'Kaydınızı arayın', 'isikli', 'Selin Işıklı');
    await page.waitForURL(record);
    await me.post(`${record}/claims`, { note: 'Evlenince soyadım değişti.' });
    await open(page, '/account');
    await shown(page, 'Onay bekliyor');
    await checkPage(page, 'account');

    const { admin } = hall.pages;
    await open(admin, '/account');
    await shown(admin, 'Bekleyen talebiniz yok.');
    await open(admin, '/admin');
    await admin.getByRole('link', { name: 'Kayıt talepleri' }).click();
    await shown(admin, 'Evlenince soyadım değişti.');
    await checkPage(admin, 'claims');
    await button(admin, 'Onayla').click();
    await button(admin.getByRole('dialog'), 'Onayla').click();
    await shown(admin, 'Bekleyen talep yok.');
    await eventually(async () =>
      expect(await me.get(`/players/${me.id}`)).toMatchObject({ games: 1, rating: 1520 }),
    );
    await open(page, '/inbox');
    await page.getByRole('link', { name: 'Kayıt talebiniz onaylandı' }).click();
    await page.waitForURL(`/players/${me.id}`);
    await page.context().close();
  });

  test('after an erasure the name and the texts are gone, and the game still verifies', async () => {
    const players = await hall.signUp('Unutulacak Kişi', 'Kalan Rakip');
    const [person, rival] = players;
    const id = await startGame(players);
    await playOn(id, players, ({ turns }) => turns === 4);
    await rival.move(id, { type: 'resign' });
    await playOn(id, players);
    const reason = 'Unutulacak Kişi sözlüğe baktı.';
    const dispute = await rival.post(`/games/${id}/disputes`, { kind: 'conduct', reason });

    const { admin, stranger } = hall.pages;
    await open(admin, '/admin/players');
    await pick(admin, 'Verileri silinecek kişi', 'unutul', person.name);
    await eraseForGood(admin, 'erase-person');
    await shown(admin, 'Silindi.');
    await checkPage(admin, 'erased');
    await open(admin, `/players/${person.id}`);
    await shown(admin, 'Bu oyuncunun kişisel verileri silindi.');
    expect(await button(admin, /Bu kayıt benim|Kaydı düzenle/).count()).toBe(0);
    await open(admin, `/disputes/${dispute.id}`);
    await shown(admin, reason);
    await button(admin, 'Metinleri sil').click();
    await eraseForGood(admin, 'erase-dispute');
    await shown(admin, 'Bu metin silinmiş.');
    expect(await admin.getByRole('main').innerText()).not.toContain('Unutulacak');

    await open(stranger, `/games/${id}`);
    await shown(stranger, 'Anonim');
    expect(await stranger.content()).not.toContain('Unutulacak');
    await button(stranger, 'Kaydı doğrula').click();
    await shown(stranger, 'Kayıt doğrulandı');
  });

  test('a director may merge players, but is not offered erasure', async () => {
    const [director] = await hall.signUp('Derya Direktör');
    await hall.admin.send('PUT', `/accounts/${director.id}/roles`, { roles: ['director'] });
    const page = await hall.visit(director);
    await open(page, '/admin/players');
    await button(page, 'Birleştir').waitFor();
    expect(await page.getByRole('heading', { name: 'Kişisel verileri sil' }).count()).toBe(0);
    await page.context().close();
  });
}
