import type { Page } from 'playwright-core';
import { button } from '../game-page.js';
import { checkPage, open, TestPlayer } from '../index.js';
import { field, shown, type Hall } from '../refereeing/hall.js';

const REFUSALS = /status of (401|403|422)/;
const NEW_PASSWORD = 'yepyeni bir parola';

export function describeAccess(hall: Hall): void {
  const logsIn = async ({ id, username }: TestPlayer, password: string) =>
    expect((await TestPlayer.logIn(hall.url, username, password)).id).toBe(id);

  async function accessOf({ name }: TestPlayer): Promise<Page> {
    const { admin } = hall.pages;
    await open(admin, '/admin/accounts');
    await button(admin, `Erişim: ${name}`).click();
    return admin;
  }

  test('changing a password takes the current one', async () => {
    const [me] = await hall.signUp('Deniz Ak');
    const page = await hall.visit(me);
    await open(page, '/account');
    await button(page, 'Oturumu kapat').waitFor();
    await field(page, 'Şu anki parola').fill('bu değil');
    await field(page, 'Yeni parola').fill(NEW_PASSWORD);
    await page.keyboard.press('Enter');
    await shown(page, 'Şu anki parolanız yanlış.');
    await field(page, 'Şu anki parola').fill(me.password);
    await page.keyboard.press('Enter');
    await shown(page, 'Parolanız değişti.');
    expect(await field(page, 'Yeni parola').inputValue()).toBe('');
    expect(await button(page, 'Oturumu kapat').count()).toBe(0);
    await logsIn(me, NEW_PASSWORD);
    await page.context().close();
  });

  test('an idle page whose login was ended elsewhere asks for a new one', async () => {
    const [me] = await hall.signUp('Can Uzak');
    const page = await hall.visit(me, REFUSALS);
    await page.clock.install();
    await open(page, '/account');
    await me.send('DELETE', '/sessions');
    await page.clock.fastForward(15_000);
    await page.waitForURL(/\/login/);
    await page.context().close();
  });

  test('a player ends one login, or logs out everywhere', async () => {
    const [me] = await hall.signUp('Ece Gezgin');
    const page = await hall.visit(me);
    await open(page, '/account');
    await checkPage(page, 'sessions');
    await button(page, 'Oturumu kapat').click();
    await button(page, 'Oturumu kapat').waitFor({ state: 'detached' });
    await expect(me.get('/inbox')).rejects.toThrow('unauthenticated');

    const phone = await TestPlayer.logIn(hall.url, me.username, me.password);
    await button(page, 'Tüm oturumları kapat').click();
    await page.waitForURL(`${hall.url}/`);
    await expect(phone.get('/inbox')).rejects.toThrow('unauthenticated');
    await page.context().close();
  });

  test("an admin's reset link sets a password, once", async () => {
    const [me] = await hall.signUp('Umut Unutkan');
    const admin = await accessOf(me);
    await button(admin, 'Bağlantı oluştur').click();
    const url = await admin.getByLabel('Sıfırlama bağlantısı').inputValue();
    await checkPage(admin, 'access');

    const page = await hall.visit(undefined, REFUSALS);
    const reset = async (password: string) => {
      await open(page, url);
      await field(page, 'Yeni parola').fill(password);
      await page.keyboard.press('Enter');
    };
    await reset(NEW_PASSWORD);
    await shown(page, 'Parolanız kaydedildi.');
    await reset('başka bir parola');
    await shown(page, 'artık geçerli değil');
    await checkPage(page, 'reset');
    await logsIn(me, NEW_PASSWORD);
    await page.context().close();
  });

  test('a suspended player is logged out and told why, until it is lifted', async () => {
    const [me] = await hall.signUp('Mert Haylaz');
    const page = await hall.visit(me, REFUSALS);
    const admin = await accessOf(me);
    await button(admin, 'Askıya al').click();
    const badge = admin.getByText('Askıda', { exact: true });
    await badge.waitFor();
    await checkPage(admin, 'accounts-suspended');

    await open(page, '/account');
    await field(page, 'Kullanıcı adı').fill(me.username);
    await field(page, 'Parola').fill(me.password);
    await button(page, 'Giriş yap').click();
    await shown(page, 'Bu hesap askıya alınmış.');

    await button(await accessOf(me), 'Askıdan çıkar').click();
    await badge.waitFor({ state: 'detached' });
    await button(page, 'Giriş yap').click();
    await page.waitForURL('/account');
    await page.context().close();
  });
}
