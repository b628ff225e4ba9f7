import { readFile } from 'node:fs/promises';
import { TestEvent } from './events.js';
import { button, eventually } from './game-page.js';
import { checkPage, hydrated, open } from './index.js';
import { field, rowsOf, shown, type Hall } from './refereeing/hall.js';

const ENTRIES = 'Listedeki oyuncular';

export function describeRatingLists(hall: Hall): void {
  describe('official lists', () => {
    let game, first;

    beforeAll(async () => {
      const players = [{ name: 'Ilgın Işık' }, { name: 'Şule Öz' }];
      const result = { players, scores: [400, 300], playedOn: '2010-01-10' };
      game = await hall.admin.post('/results', result);
    });

    test('an admin previews and publishes one, and the next shows a correction', async () => {
      const { admin, stranger } = hall.pages;
      first = await hall.admin.post('/rating-lists', { name: 'Ocak 2010', asOf: '2010-01-31' });
      await open(admin, '/rating-lists');
      await field(admin, 'Listenin adı').fill('Şubat 2010');
      await field(admin, 'Tarih').fill('2010-02-28');
      await button(admin, 'Önizle').click();
      await shown(admin, 'Listede 2 oyuncu olacak. Düzeltme gören oyuncu sayısı: 0.');
      await hall.admin.post(`/games/${game.id}/amendment`, { scores: [300, 400], reason: 'Ters' });
      await button(admin, 'Listeyi yayımla').click();
      await shown(admin, 'Düzeltme gören oyuncu sayısı: 2.');
      await checkPage(admin, 'list-preview');
      await button(admin, 'Listeyi yayımla').dblclick();
      await admin.getByRole('heading', { name: 'Şubat 2010' }).waitFor();

      await open(stranger, '/leaderboard');
      await stranger.getByRole('link', { name: 'Resmî listeler' }).click();
      expect(await rowsOf(stranger, 'Resmî listeler')).toHaveLength(2);
      await stranger.getByRole('link', { name: 'Şubat 2010' }).click();
      expect((await rowsOf(stranger, ENTRIES))[0]).toMatch(
        /^1 Şule Öz #\d+ 1 1520 1480 \+40 \+40$/,
      );
      await checkPage(stranger, 'list');
      await hydrated(stranger);
      await field(stranger, 'Oyuncu ara').fill('ilgin');
      await eventually(async () =>
        expect(await rowsOf(stranger, ENTRIES)).toEqual([expect.stringMatching(/^2 Ilgın Işık/)]),
      );
      await stranger.getByRole('link', { name: 'Çıktı' }).click();
      await button(stranger, 'Yazdır').waitFor();
      expect(await rowsOf(stranger, ENTRIES)).toHaveLength(2);
      await stranger.getByRole('img', { name: 'Açık defterin mührü' }).waitFor();
      await checkPage(stranger, 'list-printout');
    });

    test('a tournament seeds from one, and has a rating report', async () => {
      const { admin, stranger } = hall.pages;
      const event = await TestEvent.create(hall.admin, 'Liste Kupası', 1);
      await event.checkIn([{ name: 'Şule Öz' }, { name: 'Yeni Gelen' }]);
      await open(admin, `/admin${event.path}/settings`);
      await field(admin, 'Başlangıç reytingleri').selectOption(first.id);
      await button(admin, 'Ayarları kaydet').click();
      await eventually(async () =>
        expect((await hall.admin.get(event.path)).entrants[0].rating).toBe(1480),
      );
      await open(admin, `/admin${event.path}/entrants`);
      await shown(admin, 'Listede yok, kendi reytingiyle başlıyor: Yeni Gelen (2)');
      await checkPage(admin, 'seeding');

      await event.enterSlips(await event.publish(1));
      await open(stranger, `${event.path}/ratings`);
      const link = stranger.getByRole('link', { name: 'CSV olarak indir' });
      const [download] = await Promise.all([stranger.waitForEvent('download'), link.click()]);
      expect(await readFile(await download.path(), 'utf8')).toMatch(
        /^Şule Öz;1;[01];"0,53";1520;/m,
      );
      expect(await rowsOf(stranger, 'Reyting raporu')).toContainEqual(
        expect.stringMatching(/^Şule Öz 1 [01] 0,53 \d+ 1520 /),
      );
      await checkPage(stranger, 'rating-report');
    });
  });
}
