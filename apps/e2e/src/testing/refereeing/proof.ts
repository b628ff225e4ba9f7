import type { Page } from 'playwright-core';
import { button } from '../game-page.js';
import { checkPage, open, playOn, startGame } from '../index.js';
import { field, fileOf, rowsOf, shown, type Hall } from './hall.js';

export function describeProof(hall: Hall): void {
  describe('the verifier in the browser', () => {
    let page: Page, id: string, version: number;
    const verify = async (on: Page) => {
      await open(on, `/games/${id}`);
      await button(on, 'Kaydı doğrula').click();
      await shown(on, 'Neyi kanıtlamaz?');
      const answers = await on
        .getByRole('dialog')
        .getByRole('heading', { level: 3 })
        .allInnerTexts();
      return answers.slice(0, 3).map((answer) => answer.split('? ')[1]);
    };

    beforeAll(async () => {
      const players = await hall.signUp('Ege Can', 'Naz Er');
      id = await startGame(players);
      await playOn(id, players, ({ turns }) => turns === 6);
      await players[1].move(id, { type: 'resign' });
      ({ version } = await playOn(id, players));
      page = await hall.visit(players[0]);
    });
    afterEach(() => page.unrouteAll());

    test('accepts a real game, with its words, its signer and the kept receipt', async () => {
      expect(await verify(page)).toEqual(['Evet', 'Evet', 'Evet']);
      await shown(page, `Kayıt doğrulandı (${version} olay)`);
      await shown(page, 'oyunun sözlüğüyle denetlendi');
      await checkPage(page, 'verifier');
    });

    test('tells a stranger that there is no receipt to check', async () => {
      const { stranger } = hall.pages;
      expect(await verify(stranger)).toEqual(['Evet', 'Evet', 'Bakılamadı']);
      await open(stranger, `/games/${id}/audit`);
      await shown(stranger, 'Tutarsızlık bulunmadı.');
      await stranger.getByRole('tab', { name: 'Istakalar' }).click();
      expect(await rowsOf(stranger, 'Istakalar')).toHaveLength(6);
      await checkPage(stranger, 'audit-racks');
    });

    test('refuses a record with a changed score, and names the event', async () => {
      const record = await hall.referee.get(`/games/${id}/record`);
      const play = record.events.find(({ type }) => type === 'TilesPlaced');
      play.data.score += 10;
      await page.route('**/record', (route) => route.fulfill({ json: record }));
      expect((await verify(page))[0]).toBe('Hayır');
      await shown(page, `${play.version}. olay: Olay sonradan değiştirilmiş`);
      await checkPage(page, 'verifier-refusal');
    });

    test('does not use a word list that has another hash', async () => {
      await page.route('**/words', (route) => route.fulfill({ body: 'ADET\n' }));
      await verify(page);
      await shown(page, 'bu oyunun sözlüğü değil');
      await shown(page, 'kelimeler denetlenmedi');
    });

    test('opens saved files, and shows what rulings made of the game', async () => {
      const { stranger } = hall.pages;
      const choose = async (label: string, text: string) => {
        await field(stranger, label).setInputFiles(fileOf('dosya.json', text));
        await button(stranger, 'Kaydı doğrula').click();
      };
      const ruled = async (remedy: object) => {
        const filing = { kind: 'conduct', reason: 'Telefon' };
        const dispute = await hall.referee.post(`/games/${id}/disputes`, filing);
        const ruling = { decision: 'upheld', reason: 'Görüldü', remedies: [remedy] };
        await hall.referee.post(`/disputes/${dispute.id}/ruling`, ruling);
        const record = await hall.referee.get(`/games/${id}/record`);
        await choose('Oyunun kaydı', `\ufeff${JSON.stringify(record, null, 2)}`);
        return record;
      };
      await open(stranger, '/verify');
      await choose('Oyunun kaydı', '{"events": [');
      await shown(stranger, 'dosya.json: Bu bir JSON dosyası değil');

      const playerId = (await hall.referee.game(id)).seats[1].playerId;
      await ruled({ type: 'award-game', playerId });
      await shown(stranger, 'Hakem kararıyla kazanan: Naz Er');
      await shown(stranger, 'oyunun sözlüğüyle denetlendi');
      expect(await rowsOf(stranger, 'Kayda göre sonuç')).toEqual([
        expect.stringMatching(/^2 Ege Can \d+$/),
        expect.stringMatching(/^1 Naz Er \(ayrıldı\) \d+$/),
      ]);
      await checkPage(stranger, 'verify-files');

      const { head } = await ruled({ type: 'void-game' });
      await shown(stranger, 'hakem kararıyla iptal edilmiş');
      await choose('Makbuz (varsa)', JSON.stringify({ ...head, seat: 1, entropy: head.hash }));
      await shown(stranger, '3. olay: Torba, tarayıcınız olmadan');
    });
  });
}
