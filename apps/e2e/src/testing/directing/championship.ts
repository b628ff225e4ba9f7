import type { RoundTable } from '@istaka/contracts';
import { join } from 'node:path';
import { TestEvent } from '../events.js';
import { button, eventually } from '../game-page.js';
import { PHONE, checkPage, open } from '../index.js';
import { field, fileOf, rowsOf, shown } from '../refereeing/hall.js';
import { seatsOf, type Day } from './day.js';

const GIVEN =
  'Alper Bengisu Cihan Dilara Erdem Feyza Gökhan Hande İsmail Jülide Koray Lütfiye Murat Nazlı Oğuz Pelin Rıdvan Sevgi Tolga Yeşim';
const FAMILY =
  'Akdeniz Bozkurt Çetinkaya Durmuş Erdoğdu Fırtına Güneysu Hacıoğlu Işıklar Karabulut';
const NAMES = FAMILY.split(' ').flatMap((family) =>
  GIVEN.split(' ').map((given) => `${given} ${family}`),
);
const CLUBS = ['Ankara', 'Bursa', 'İzmir', 'Kadıköy', 'Samsun', 'Trabzon', 'Van'];
// The site's year, which begins three hours before that of UTC.
const THIS_YEAR = Number(
  new Date().toLocaleDateString('en', { timeZone: 'Europe/Istanbul', year: 'numeric' }),
);
const CHILD_BORN = THIS_YEAR - 11;
const LATECOMER = 200;

/** Entrants 1 to 40 play in A, 41 to 120 in B, and the children from 121 on in C. */
const ENTRY_LIST = [
  'Zaman damgası;Adınız Soyadınız;Kulübünüz;Reyting;Grup;Doğum yılı',
  ...NAMES.map((name, at) =>
    [
      '01.03.2026 10:00',
      name,
      CLUBS[at % 7],
      2000 - 4 * at,
      at < 40 ? 'A' : at < 120 ? 'B' : 'C',
      at < 120 ? 1985 : CHILD_BORN - (at % 3),
    ].join(';'),
  ),
].join('\r\n');

export function describeChampionship(day: Day): void {
  describe('a national championship of 200 players in three divisions', () => {
    let event: TestEvent;
    const standings = async (division: number) =>
      day.director.get(`${day.path}/divisions/${division}/standings?cards=false`);

    /** The lower number wins, unless the other is `winner`. */
    async function playOut(round: number, division: number, winner?: number): Promise<void> {
      const awaited = (await event.round(round, division)).tables.filter(
        ({ status }) => status === 'awaited',
      );
      for (const table of awaited) {
        const scores = seatsOf(table).map((entrant) => ({
          entrant,
          score: entrant === winner ? 520 + round : 500 - entrant,
        }));
        await day.director.post(`${day.path}/slips`, { scores, round });
      }
    }

    async function pairAtDesk(
      division: number,
      look: () => Promise<unknown> = async () => {},
    ): Promise<void> {
      await day.tab(`pairing?division=${division}`);
      await button(day.page, 'Eşleştir').click();
      await shown(day.page, 'turun taslağı');
      await look();
      await button(day.page, 'Yayımla').click();
      await shown(day.page, /^Sonucu beklenen masalar: /);
    }

    test('is set up from its entry list, with categories, teams and prizes', async () => {
      const { page, director, referee } = day;
      await day.create('Türkiye Şampiyonası', async () => {
        await field(page, 'Gruplar').fill('A, B, C');
        await field(page, 'Tur sayısı').fill('3');
        for (const round of ['2. tur', '3. tur'])
          await field(page, round).selectOption('prize-race');
        await field(page, 'Play-off oyuncuları').selectOption('2');
        await field(page, 'Bir maçtaki en çok oyun').fill('3');
      });
      event = TestEvent.at(director, day.path);
      await director.send('PUT', `${day.path}/staff`, { assistants: [], referees: [referee.id] });
      await page.getByLabel('Ya da dosya yükleyin').setInputFiles(fileOf('form.csv', ENTRY_LIST));
      await button(page, 'Listeyi kaydet').click();
      await shown(page, '200 katılımcı eklendi.');
      await button(page, 'Herkes geldi').click();
      await shown(page, '200 kişi geldi');
      await director.post(`${day.path}/entrants/changes`, {
        entrants: [LATECOMER],
        status: 'registered',
      });

      await day.tab('prizes');
      await button(page, 'Kategori ekle').click();
      await field(page, 'Kategorinin adı').fill('Minikler');
      await field(page, 'En büyük yaş').fill('11');
      await field(page, 'Takımda sayılan oyuncu sayısı').fill('4');
      await button(page, 'Her gruba ilk üç dereceyi ekle').click();
      await field(page, 'Verilen ödül').first().fill('10.000 TL');
      await button(page, 'Ödül ekle').click();
      await field(page, 'Kategori').last().selectOption('Minikler');
      for (const kind of ['team', 'high-game']) {
        await button(page, 'Ödül ekle').click();
        await field(page, 'Kategori').last().selectOption('');
        await field(page, 'Tür').last().selectOption(kind);
      }
      await field(page, 'Bir oyuncu kaç ödül alabilir?').selectOption('one-place');
      await button(page, 'Ödülleri kaydet').dblclick();
      await shown(page, 'Ödüller kaydedildi.');
      await checkPage(page, 'desk-prizes');
    });

    test('has a latecomer, a result from a phone and a ruling in round 1', async () => {
      const { page, director } = day;
      await pairAtDesk(1);
      await event.publish(1, 2);
      const [bye] = (await event.publish(1, 3)).byes;
      await day.tab('results?division=3');
      await button(page, 'Masaları değiştir').click();
      await field(page.getByRole('dialog'), 'Masalar').fill(`${bye.entrant} ${LATECOMER}`);
      await button(page.getByRole('dialog'), 'Kaydet').click();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      expect((await director.get(day.path)).entrants.at(-1).status).toBe('checked-in');

      const printer = await day.visit(director);
      await printer.route('**/api/v1/hall', (route) =>
        route.fulfill({ json: { loopbackOnly: false, addresses: [day.server.url] } }),
      );
      await open(printer, `${day.path}/print?what=slips`);
      const codes = printer.getByRole('link', { name: /için karekod/ });
      const [own, theirs] = [
        await codes.nth(0).getAttribute('href'),
        await codes.nth(1).getAttribute('href'),
      ];
      await printer.context().close();
      const [top]: readonly RoundTable[] = (await event.round(1)).tables;
      const phone = await day.visit();
      await phone.setViewportSize(PHONE);
      await open(phone, own!.replace(day.server.url, ''));
      for (const [seat, entrant] of seatsOf(top).entries())
        await phone
          .getByRole('spinbutton')
          .nth(seat)
          .fill(entrant === 1 ? '388' : '391');
      await button(phone, 'Sonucu gönder').click();
      await shown(phone, 'onaylaması beklenen');
      await open(phone, theirs!.replace(day.server.url, ''));
      await button(phone, /onaylıyorum/).click();
      await shown(phone, 'Sonuç kaydedildi');
      await phone.context().close();
      for (const division of [1, 2, 3]) await playOut(1, division);
      expect((await day.standing(1)).wins).toBe(0);

      const { gameId } = (await event.round(1)).tables[0];
      const dispute = await director.post(`/games/${gameId}/disputes`, {
        kind: 'score',
        reason: 'Son hamle eksik sayılmış.',
      });
      const referee = await day.visit(day.referee);
      await open(referee, `/disputes/${dispute.id}`);
      await button(referee, 'Puanı değiştir').click();
      await field(referee, 'Oyuncu').selectOption({ label: NAMES[0] });
      await field(referee, 'Puan').fill('150');
      await field(referee, 'Kararın gerekçesi').fill('Yeniden sayıldı.');
      await button(referee, 'Etkisini gör').click();
      await button(referee, 'Kararı ver').click();
      await shown(referee, 'Hakem kararı: Başvuru kabul edildi');
      await referee.context().close();
      await eventually(async () => expect((await day.standing(1)).wins).toBe(1));
    });

    test('ends in prize-race rounds, and a best-of-3 final that the second seed wins', async () => {
      for (const round of [2, 3]) {
        await pairAtDesk(1, () => shown(day.page, 'Oyuncuların şansları'));
        for (const division of [2, 3]) await event.publish(round, division);
        for (const division of [1, 2, 3]) await playOut(round, division);
      }
      const [first, second] = (await standings(1)).players.map(({ entrant }) => entrant);
      for (const [at, winner] of [first, second, second].entries()) {
        await pairAtDesk(1);
        const loser = first + second - winner;
        await day.type(`${winner} ${410 + at} ${loser} 400`);
        await shown(day.page, 'Bütün sonuçlar girildi.');
      }
      for (const division of [2, 3]) {
        for (const round of [4, 5]) {
          await event.publish(round, division);
          await playOut(round, division);
        }
      }
      await day.close('Turnuvayı bitir');
      await shown(day.page, 'Turnuva bitti.');

      const stranger = await day.visit();
      await open(stranger, day.path);
      await shown(stranger, `Şampiyon: ${NAMES[second - 1]}`);
      await stranger.getByRole('link', { name: 'Ödüller' }).click();
      const prizes = await rowsOf(stranger, 'Ödüller');
      expect(prizes.slice(0, 2)).toEqual([
        expect.stringMatching(new RegExp(`Birincilik 10.000 TL ${NAMES[second - 1]}$`)),
        expect.stringMatching(new RegExp(`İkincilik ${NAMES[first - 1]}$`)),
      ]);
      expect(prizes[9]).toMatch(/Minikler · Birincilik \S\. \S\. #\d+/);
      expect(await rowsOf(stranger, 'Takımlar')).toHaveLength(CLUBS.length);
      await checkPage(stranger, 'hall-prizes');
      await stranger.context().close();
    });

    test('closes with one report, a page for each certificate, and points for the season', async () => {
      const { page, director } = day;
      const { prizes } = await director.get(`${day.path}/prizes`);
      const { entrants } = await director.get(day.path);
      const holders = prizes.flatMap(({ winners }) =>
        winners.map(({ entrant, club }) => club ?? entrants[entrant - 1].name),
      );
      await day.tab('prizes');
      await page.getByRole('link', { name: 'Kapanış raporu' }).click();
      await shown(page, '80 oyuncu · 5 tur');
      await eventually(async () =>
        expect(
          await page.getByRole('table', { name: 'Puan durumu' }).locator('tbody tr').count(),
        ).toBe(200),
      );
      await page.goBack();
      await page.getByRole('link', { name: 'Başarı belgeleri' }).click();
      await page.getByRole('article').first().waitFor();
      const certificates = await page.getByRole('article').allInnerTexts();
      expect(certificates).toEqual(holders.map((holder) => expect.stringContaining(holder)));
      await checkPage(page, 'certificates');
      const folder = process.env.SCREENSHOTS;
      const pdf = await page.pdf({
        format: 'A4',
        path: folder && join(folder, 'certificates.pdf'),
      });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(holders.length);

      await open(page, '/seasons');
      await field(page, 'Sezonun adı').fill('2026 Sezonu');
      await button(page, 'Sezonu kaydet').dblclick();
      await page.getByRole('checkbox', { name: /Türkiye Şampiyonası/ }).check();
      await field(page, 'Hak kazanacak oyuncu sayısı').fill('1');
      await button(page, 'Sezonu kaydet').click();
      const [leader, next] = await rowsOf(page, 'Sezon sıralaması');
      expect([leader, next]).toEqual([
        expect.stringMatching(new RegExp(`^1 ${holders[0]} .*Hak kazandı 25 25$`)),
        expect.stringMatching(new RegExp(`^2 ${holders[1]} [^H]* 18 18$`)),
      ]);
      expect((await director.get('/seasons')).items).toHaveLength(1);
    });
  });
}
