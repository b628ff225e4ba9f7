import { TestEvent } from '../events.js';
import { button } from '../game-page.js';
import { TestPlayer, open } from '../index.js';
import { field, fileOf, shown } from '../refereeing/hall.js';
import type { Day } from './day.js';

export function describeDeskWarnings(day: Day): void {
  test('a playing director learns who can mend their slip, and finishing warns of loose ends', async () => {
    const { page, director, assistant } = day;
    const event = await TestEvent.create(director, 'İki Gruplu', 1, { divisions: ['A', 'B'] });
    await director.send('PUT', `${event.path}/staff`, { assistants: [assistant.id], referees: [] });
    await event.checkIn([{ name: director.name, player: director.id }, { name: 'Tekin Rakip' }]);
    await open(page, `/admin${event.path}/entrants`);
    await page
      .getByLabel('Ya da dosya yükleyin')
      .setInputFiles(fileOf('a.csv', 'ad;kulüp\n;Van\n'));
    await shown(page, /Satır 2:.* ad\b/);
    await field(page, 'Grup').selectOption('B');
    await field(page, 'Listeyi yapıştırın').fill('Bekleyen Birinci\nBekleyen İkinci');
    await button(page, 'Listeyi önizle').click();
    await button(page, 'Listeyi kaydet').click();
    await shown(page, '2 katılımcı eklendi.');

    await event.enterSlips(await event.publish(1));
    const scores = [1, 2].map((entrant) => ({ entrant, score: 300 + entrant }));
    await assistant.post(`${event.path}/slips`, { scores, round: 1 });
    await open(page, `/admin${event.path}/results`);
    await button(page, 'İşlemler: Masa 1').click();
    await shown(page, /siz oynadığınız için .* Yaman Yardımcı/);
    expect(await button(page, 'Sonucu düzelt').count()).toBe(0);

    await open(page, `/admin${event.path}/finish`);
    await button(page, 'Turnuvayı bitir').click();
    await shown(page.getByRole('dialog'), 'B Grubu · Planlanan turlardan 1 tanesi');
    await shown(page.getByRole('dialog'), 'ilk fiş geçerli sayılır');
    expect((await director.get(event.path)).status).toBe('running');
  });

  test('online: an entrant without an account is warned of, an earlier game stays in view, and can be forfeited', async () => {
    const { page, director } = day;
    const event = await TestEvent.create(director, 'Uzaktan Kupa', 2, { mode: 'online' });
    const players = await Promise.all(
      ['Uzak Bir', 'Uzak İki'].map((name) => TestPlayer.signUp(day.server.url, name)),
    );
    await event.checkIn(players.map(({ id, name }) => ({ name, player: id })));
    await director.post(`${event.path}/entrants`, { entrants: [{ name: 'Hesapsız Konuk' }] });
    await open(page, `/admin${event.path}/pairing`);
    await shown(page, /hesabı yok.*Hesapsız Konuk/);

    const [{ gameId }] = (await event.publish(1)).tables;
    for (const player of players)
      await player.post(`/games/${gameId}/join`, { entropy: 'a'.repeat(64) });
    await director.post(`${event.path}/divisions/1/rounds/2/draft`, { standingsAfter: 0 });
    await director.post(`${event.path}/divisions/1/rounds/2/publication`);
    const phone = await day.visit(players[0]);
    await open(phone, event.path);
    await phone.locator(`a[href="/games/${gameId}"]`).waitFor();
    await phone.context().close();

    await open(page, `/admin${event.path}/results?round=1`);
    await button(page, 'İşlemler: Masa 1').click();
    await page.getByLabel('Gelmedi: Uzak İki').check();
    await button(page, 'Hükmen sonucu kaydet').click();
    await page.getByRole('dialog').getByText(/iptal/).waitFor();
    await button(page, 'Hükmen sonucu kaydet').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await event.round(1)).tables[0].status).toBe('forfeited');
  });
}
