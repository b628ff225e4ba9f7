import type { Page } from 'playwright-core';
import { button, eventually } from '../game-page.js';
import { checkPage, hydrated, open, playOn, startGame } from '../index.js';
import { field, shown, type Hall } from '../refereeing/hall.js';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

export function describeInviting(hall: Hall): void {
  test('a copied link seats a member and a newcomer, and all three reach a started game', async () => {
    const [host, member] = await hall.signUp('Ayşe Işık', 'Çağrı Öztürk');
    const pages = [await hall.visit(host), await hall.visit(member), await hall.visit()];
    const [hosts, members, newcomers] = pages;
    // As on plain HTTP.
    await hosts.addInitScript('delete Navigator.prototype.clipboard');
    await open(hosts, '/games/new');
    await hosts.getByLabel('Bağlantıyla çağır').check();
    await hosts.getByLabel('3 kişi').check();
    await checkPage(hosts, 'new-game-by-link');
    await button(hosts, 'Bağlantı oluştur').click();
    await button(hosts, 'Kopyala').click();
    await open(members, '/account');
    await field(members, 'Şu anki parola').press('ControlOrMeta+v');
    const url = await field(members, 'Şu anki parola').inputValue();
    expect(url).toBe(hosts.url());

    await open(members, url);
    await button(members, 'Masaya otur').click();
    await shown(hosts, 'Çağrı Öztürk');
    await checkPage(hosts, 'invitation-host');

    await open(newcomers, url);
    await checkPage(newcomers, 'invitation-stranger');
    await link(newcomers, 'Hesap aç').click();
    await field(newcomers, 'Adınız').fill('İpek Yeni');
    await field(newcomers, 'Kullanıcı adı').fill('ipek');
    await field(newcomers, 'Parola').fill('yedi harf elli puan');
    await button(newcomers, 'Hesap aç').click();
    await newcomers.waitForURL(url);
    await hydrated(newcomers);
    await button(newcomers, 'Masaya otur').click();

    const { pathname } = new URL(url);
    await Promise.all(pages.map((page) => page.waitForURL(/\/games\//)));
    const { gameId } = await host.get(pathname);
    expect(pages.map((page) => page.url())).toEqual(pages.map(() => `${hall.url}/games/${gameId}`));
    expect((await host.game(gameId)).status).toBe('playing');
    for (const page of pages) {
      await page.getByRole('tab', { name: 'Bilgi' }).click();
      await shown(page, 'karıştırılmasına tarayıcınız da katıldı');
    }
    await Promise.all(pages.map((page) => page.context().close()));

    const { stranger } = hall.pages;
    await open(stranger, url);
    await shown(stranger, 'Bu masa doldu.');
    await checkPage(stranger, 'invitation-full');
  });

  test('a host who closes the table is told so, and so is whoever comes later', async () => {
    const { referee, stranger } = hall.pages;
    const { id } = await hall.referee.post('/invitations', { seats: 2 });
    await open(referee, `/invitations/${id}`);
    await button(referee, 'Masayı kapat').click();
    await shown(referee, 'Bu davet geri çekilmiş');
    await open(stranger, `/invitations/${id}`);
    await shown(stranger, 'Bu davet geri çekilmiş');
    await checkPage(stranger, 'invitation-closed');
  });

  test('the inbox counts what is new, leads to it, and is read by being shown', async () => {
    const [me, rival] = await hall.signUp('Ege Can', 'Naz Er');
    const ratingIs = (rating: number) =>
      eventually(async () => expect((await me.get(`/players/${me.id}`)).rating).toBe(rating));
    const id = await startGame([me, rival]);
    await playOn(id, [me, rival], ({ turns }) => turns === 2);
    await me.move(id, { type: 'resign' });
    await ratingIs(1480);
    const dispute = await rival.post(`/games/${id}/disputes`, { kind: 'score', reason: 'Yanlış' });
    await hall.referee.post(`/disputes/${dispute.id}/ruling`, {
      decision: 'upheld',
      reason: 'Haklı',
      remedies: [{ type: 'award-game', playerId: me.id }],
    });
    await ratingIs(1520);
    const invited = await rival.post('/games', { players: [rival.id, me.id] });

    const page = await hall.visit(me);
    await open(page, '/games');
    await checkPage(page, 'header-unread');
    await link(page, 'Bildirimler: 4 yeni').click();
    await link(page, 'Bildirimler').waitFor();
    const notices = page.getByRole('main').getByRole('link');
    expect(await notices.evaluateAll((all) => all.map((a) => a.getAttribute('href')))).toEqual([
      `/games/${invited.id}`,
      `/players/${me.id}`,
      `/disputes/${dispute.id}`,
      `/disputes/${dispute.id}`,
    ]);
    await shown(page, '1480 → 1520');
    const labelledNew = page.getByText('Yeni', { exact: true });
    expect(await labelledNew.count()).toBe(4);
    await checkPage(page, 'inbox');
    await open(page, '/inbox');
    expect([await notices.count(), await labelledNew.count()]).toEqual([4, 0]);
    await page.context().close();
  });
}
