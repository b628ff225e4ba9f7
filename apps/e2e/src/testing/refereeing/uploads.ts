import { button } from '../game-page.js';
import { checkPage, open } from '../index.js';
import { field, fileOf, shown, type Hall } from './hall.js';

const gcg = (first: string, score: number) =>
  [
    '#character-encoding UTF-8',
    `#player1 a ${first}`,
    '#player2 b Oya Taş',
    `>a: ADETKLM 8H ADET +${score} ${score}`,
    '>b: AŞITEEK K8 .AŞIT +18 18',
  ].join('\r\n');

export function describeUploads(hall: Hall): void {
  describe('files and words', () => {
    test('game files are previewed line by line, a shared name is asked about, and a repeat is told', async () => {
      const namesakes = await hall.signUp('Ali Kaya', 'Ali Kaya');
      const page = hall.pages.referee;
      const files = [
        fileOf('masa1.gcg', `${gcg('Umut Er', 14)}\r\n#note x\r\na: KLM H8 .K +2 16`),
        fileOf('masa2.gcg', gcg('Ali Kaya', 12)),
        fileOf('masa3.gcg', `${gcg('Umut Er', 12)}\r\n>a: KLM 9Z`),
      ];
      const games = async () => (await hall.referee.get('/games?kind=recorded')).items;
      const before = (await games()).length;
      await open(page, '/sheets/upload');
      await field(page, 'GCG dosyaları').setInputFiles(files);
      await shown(page, '4. satır: Puan 14 yazılmış; doğrusu 12.');
      await shown(page, '7. satır: Anlaşılamayan metin atlandı.');
      await shown(page.getByRole('alert'), /^6\. satır: /);
      await button(page, /^Seç: Ali Kaya #/)
        .nth(1)
        .waitFor();
      await checkPage(page, 'upload');
      expect(await games()).toHaveLength(before);

      await button(page, /^Seç: Ali Kaya #/)
        .first()
        .click();
      const cutOff = page.getByText('Dosyada oyunun sonu yok');
      await cutOff.nth(1).waitFor();
      await page.getByLabel('Oyun gerçekten burada bitti').first().check();
      await cutOff.nth(1).waitFor({ state: 'detached' });
      await button(page, '2 oyunu kaydet').click();
      await shown(page, 'Oyun kaydedildi.');
      await shown(page, 'açık bir çizelge olarak kaydedildi');
      const stored = await games();
      expect(stored).toHaveLength(before + 2);
      expect(namesakes.map(({ id }) => id)).toContain(stored[0].seats[0].playerId);

      await field(page, 'GCG dosyaları').setInputFiles(files[0]);
      await shown(page, 'daha önce yüklenmiş');

      await field(page, 'GCG dosyaları').setInputFiles(fileOf('masa4.gcg', gcg('Umut Er', 12)));
      await button(page, '1 oyunu kaydet').click();
      await page.getByRole('link', { name: 'Çizelgeyi aç' }).click();
      await page.waitForURL(/\/sheet$/);
      const left = (await games()).filter(({ ending }) => ending === null);
      expect(left).toHaveLength(2);
      for (const { id } of left) await hall.referee.post(`/games/${id}/cancellation`);
    });

    test('the judge gives several words one verdict, and never beside other words', async () => {
      const page = hall.pages.stranger;
      await open(page, '/judge');
      await field(page, 'Kelimeler').fill('ışık iğne');
      await page.keyboard.press('Enter');
      await shown(page, 'Kelimelerin hepsi bu listede var.');
      await shown(page, 'IŞIK · İĞNE');
      await field(page, 'Kelimeler').fill('ışık ğğa');
      expect(await page.getByText('Geçerli', { exact: true }).count()).toBe(0);
      await page.keyboard.press('Enter');
      await shown(page, 'Kelimelerden en az biri bu listede yok.');
      await checkPage(page, 'judge');
    });

    test('the admin is led to replace the default list, and sees what the new one changes', async () => {
      const page = hall.pages.admin;
      const judged = async () => (await hall.admin.post('/judgements', { words: ['ğğa'] })).valid;
      const index = page.getByRole('link', { name: 'TDK’nin dizinini' });
      const firstStep = page.getByRole('link', { name: /^İlk adım/ });
      await open(page, '/admin');
      await firstStep.click();
      expect(await index.getAttribute('href')).toBe('https://sozluk.gov.tr/autocomplete.json');

      const choose = (text: string) =>
        field(page, 'Kelime listesi').setInputFiles(fileOf('Kulüp.txt', text));
      await choose('<html><body><pre>[{"madde":"ev"}]');
      await shown(page, 'Bu bir web sayfası.');
      await choose('ışık/12,45\nğğa\nAnkara\nak ağa\nev\nev\n');
      await shown(page, '3 kelime alınacak');
      await page.getByText('1 madde elendi: büyük harfli').click();
      await shown(page, 'Ankara (3. satır)');
      await shown(page, '1 madde, daha önce geçen bir kelimeyi yineliyor.');
      await shown(page, 'hunspell ekleri uygulanmadı. Örnek: ışık (1. satır)');
      await shown(page, 'ortak kelime sayısı: 2');
      await page.getByText('1 kelime geçerli olacak').click();
      await shown(page, /^ĞĞA$/);
      await checkPage(page, 'lexicons');
      await button(page, 'Listeyi kaydet').click();
      await page.getByRole('heading', { name: 'Kulüp' }).waitFor();
      expect(await judged()).toBe(false);

      await button(page, 'Yeni oyunlarda kullan').first().click();
      await button(page.getByRole('dialog'), 'Yeni oyunlarda kullan').click();
      await shown(page, 'Yeni oyunlar bu listeyi kullanıyor.');
      expect([await judged(), await index.count()]).toEqual([true, 0]);
      await open(page, '/admin');
      expect(await firstStep.count()).toBe(0);
    });
  });
}
