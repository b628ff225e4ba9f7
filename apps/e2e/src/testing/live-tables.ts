import { TestEvent } from './events.js';
import { button, eventually } from './game-page.js';
import { PHONE, checkPage, open, visit } from './index.js';

const FIRST_NAMES = [
  'Zeynep',
  'Çiğdem',
  'Can',
  'İlker',
  'Irmak',
  'Ömer',
  'Şule',
  'Efe',
  'Nil',
  'Ulaş',
];
const LONG_NAME = 'Abdurrahman Muhammed Karaosmanoğlu Büyükçekmeceli';

const text = (page, words) => page.getByText(words).filter({ visible: true }).first().waitFor();

/** Tables while they are played, and the screens and papers of a large hall. */
export function describeLiveTables(scene: () => { server; browser; admin; office; visitor }): void {
  describe('live tables', () => {
    let server, browser, admin, office, visitor, event, round;
    beforeAll(async () => {
      ({ server, browser, admin, office, visitor } = scene());
      event = await TestEvent.create(admin, 'Salon Kupası', 2, { divisions: ['A', 'B'] });
      await event.checkIn([
        ...['Ada Gür', 'Bora Gür'].map((name) => ({ name, division: 'A' })),
        ...['Işıl Tan', 'Kaan Tan', 'Lale Tan', 'Mert Tan', 'Naz Tan'].map((name) => ({
          name,
          division: 'B',
        })),
        { name: 'Pelin Saklı', division: 'B', birthYear: new Date().getFullYear() - 9 },
      ]);
      round = await event.publish(1, 2);
    });
    const desk = (tab) => open(office, `/admin${event.path}/${tab}?division=2`);

    test('a division starts at its own table, where a phone finds a player by name', async () => {
      await desk('settings');
      await office.getByLabel('İlk masa: B').fill('41');
      await office.getByLabel('İlk masa: B').press('Enter');
      await eventually(async () =>
        expect((await admin.get(event.path)).divisions[1].firstTable).toBe(41),
      );

      const phone = await visit(browser, server.url, { viewport: PHONE });
      await open(phone, event.path);
      const finder = phone.getByLabel('Nerede oturuyorum?');
      await finder.fill('isil');
      const own = round.tables.find(({ seats }) => seats.some(({ entrant }) => entrant === 3));
      await text(phone, `Masa ${40 + own.number}`);
      await checkPage(phone, 'seat-finder');
      await finder.fill('saklı');
      await text(phone, 'Bu adla bir katılımcı yok');
      await phone.close();
    });

    test('players send and confirm by the codes on the slips, and a disagreement reaches the desk', async () => {
      const slips = `${event.path}/print?what=slips&division=2`;
      const codesOn = (page) => page.getByRole('link', { name: /için karekod/ });
      await open(visitor, slips);
      await text(visitor, 'Masa 43');
      expect(await codesOn(visitor).count()).toBe(0);
      const printer = await visit(browser, server.url, { as: admin });
      await printer.route('**/api/v1/hall', (route) =>
        route.fulfill({ json: { loopbackOnly: false, addresses: [server.url] } }),
      );
      await open(printer, slips);
      await codesOn(printer).nth(5).waitFor();
      await checkPage(printer, 'print-slips-with-codes');
      const codes = await codesOn(printer).evaluateAll((links) =>
        links.map(({ pathname, search }) => pathname + search),
      );
      await printer.close();

      const phone = await visit(browser, server.url, {
        viewport: PHONE,
        expectedErrors: /status of 422/,
      });
      const send = async (...scores) => {
        for (const [at, score] of scores.entries())
          await phone.getByRole('spinbutton').nth(at).fill(score);
        await button(phone, 'Sonucu gönder').dblclick();
      };
      await open(phone, codes[2]);
      await send('41', '388');
      await button(phone, 'Doğru, gönder').waitFor();
      await checkPage(phone, 'phone-slip-queried');
      await send('412', '388');
      await text(phone, 'onaylaması beklenen');
      expect(await button(phone, /onaylıyorum/).count()).toBe(0);
      await open(phone, codes[3]);
      await checkPage(phone, 'phone-slip-to-confirm');
      await button(phone, /onaylıyorum/).click();
      await text(phone, 'Sonuç kaydedildi');
      await open(visitor, `${event.path}/history`);
      expect(await visitor.locator('ol > li').first().innerText()).toMatch(
        /Oyuncular, telefondan[^]*Masa 42[^]*412/,
      );

      await open(phone, codes[4]);
      await send('400', '300');
      await text(phone, 'onaylaması beklenen');
      await open(phone, codes[5]);
      await button(phone, 'Doğru değil').click();
      await send('300', '400');
      await text(phone, 'Görevlilere bildirildi');
      await phone.close();
      await desk('entrants');
      await office.getByRole('link', { name: 'B Grubu · 1. tur · Masa 43' }).click();
      await button(office, 'Bu sonucu kaydet').last().waitFor();
      await checkPage(office, 'desk-disagreement');
      await button(office, 'Bu sonucu kaydet').last().click();
      await office.getByRole('dialog').waitFor({ state: 'detached' });
      expect((await event.round(1, 2)).tables[2].seats.map(({ score }) => score)).toEqual([
        300, 400,
      ]);
    });

    test('the top table is broadcast from its score sheet, with its racks delayed', async () => {
      await desk('results');
      await button(office, /Masa 41$/).click();
      await office.getByText('Canlı yayın', { exact: true }).click();
      await office.getByLabel('Yayın', { exact: true }).selectOption('2');
      await button(office, 'Yayını ayarla').click();
      await office.getByRole('link', { name: 'Yayını izle' }).waitFor();
      await button(office, 'Hamleleri gir').click();
      await text(office, 'Bu masanın sonucu henüz gelmedi');
      await open(visitor, event.path);
      await visitor.getByRole('link', { name: 'B Grubu · 1. tur · Masa 41' }).click();
      await text(visitor, 'İlk hamle bekleniyor');

      const tiles = [...'ADET'].map((letter, at) => ({ letter, square: `${'HIJK'[at]}8` }));
      await admin.post(`/games/${(await event.round(1, 2)).tables[0].gameId}/entries`, {
        expectedVersion: 1,
        entries: [
          { kind: 'play', seat: 0, score: 12, tiles, rack: [...'ADETKLM'] },
          { kind: 'pass', seat: 1, rack: [...'BCÇFGĞH'] },
          { kind: 'pass', seat: 0, rack: [...'KLMNOÖP'] },
        ],
      });
      await visitor.getByRole('row', { name: /ADET.*\+12/ }).waitFor();
      const racks = visitor.getByRole('table').getByRole('img');
      expect(await racks.evaluateAll((all) => all.map((rack) => rack.ariaLabel))).toEqual([
        'A D E T K L M',
      ]);
      await checkPage(visitor, 'broadcast');
    });

    test.each([
      [200, 4],
      [90, 3],
      [36, 3],
    ])(
      'the projector shows %i players at tables of four whole, on %i pages',
      async (size, pages) => {
        const large = await TestEvent.create(admin, `${LONG_NAME} Anma Turnuvası`, 1, {
          tableSize: 4,
        });
        await large.checkIn(
          Array.from({ length: size }, (_, at) => {
            return {
              name: `${at % 3 ? FIRST_NAMES[at % 10] + ' Yılmaz' : LONG_NAME} ${size + at}`,
              player: 'new',
            };
          }),
        );
        await large.publish(1);
        const screen = await visit(browser, server.url);
        for (const [show, viewport] of [
          ['standings', { width: 1024, height: 768 }],
          ['rounds', { width: 1280, height: 720 }],
        ] as const) {
          await screen.setViewportSize(viewport);
          await open(screen, `${large.path}/projector?show=${show}`);
          await button(screen, 'Bu sayfada kal').click();
          const seen = new Set();
          for (let page = 0; page < pages; page++) {
            await text(screen, new RegExp(`Sayfa \\d/${pages}`));
            const rows = await screen.locator('tbody tr').evaluateAll((all) =>
              all.map((row) => {
                const [{ bottom, right }, column] = [row, row.closest('div')].map((each) =>
                  each.getBoundingClientRect(),
                );
                return {
                  words: row.innerText,
                  isWhole: bottom <= innerHeight && right <= column.right + 1,
                };
              }),
            );
            expect(rows.filter(({ isWhole }) => !isWhole)).toEqual([]);
            for (const { words } of rows) seen.add(words);
            await button(screen, 'Sonraki sayfa').click();
          }
          expect(seen.size).toBe(size);
          if (process.env.SCREENSHOTS)
            await screen.screenshot({
              path: `${process.env.SCREENSHOTS}/projector-${size}-${show}.png`,
            });
        }
        await screen.close();
      },
    );

    test('the cross table of twenty rounds fits a screen, a phone and the width of A4', async () => {
      const long = await TestEvent.create(admin, 'Uzun Lig', 20);
      await long.checkIn([{ name: LONG_NAME }, { name: 'Kısa Ad' }]);
      for (let number = 1; number <= 20; number++)
        await long.enterSlips(await long.publish(number));
      const page = await visit(browser, server.url);
      const overflow = () =>
        page
          .getByRole('group', { name: 'Çapraz tablo' })
          .evaluate((box) => box.scrollWidth - box.clientWidth);
      await open(page, `${long.path}/cross-table`);
      await checkPage(page, 'long-cross-table');
      for (const width of [1280, 360]) {
        await page.setViewportSize({ width, height: 800 });
        expect(await overflow()).toBe(0);
        expect(await page.locator('li[data-round]:visible').count()).toBe(40);
      }
      await open(page, `${long.path}/print?what=crossTable`);
      await page.emulateMedia({ media: 'print' });
      // 210 mm, less the margins.
      await page.setViewportSize({ width: 688, height: 800 });
      expect(await overflow()).toBe(0);
      await page.close();
    });
  });
}
