import { button } from '../game-page.js';
import { checkPage, DESK, open, PHONE, playOn, startGame } from '../index.js';
import { field, shown, type Hall } from './hall.js';

export function describeAnalysis(hall: Hall): void {
  test('from a dispute, a referee reaches the review, the evidence and best play', async () => {
    const players = await hall.signUp('Defne Aksoy', 'Umut Çelik');
    const game = await startGame(players, { preset: 'tournament' });
    const { turns } = await playOn(game, players);
    const filing = { kind: 'conduct', turn: 5, reason: 'Kelime bulucu kullandı.' };
    const dispute = `/disputes/${(await players[1].post(`/games/${game}/disputes`, filing)).id}`;
    const page = await hall.visit(hall.referee);
    const link = (name: string) => page.getByRole('link', { name });
    const moves = (name: string) => page.getByRole('group', { name }).getByRole('button');

    await open(page, dispute);
    await link('Oyun incelemesi').click();
    await button(page, 'Oyunu incele').click();
    await shown(page, /^5\. hamle · /);
    const { result } = await hall.referee.get(`/games/${game}/review`);
    const { best, played } = result.turns[4].judgement;
    // On some racks the best moves are all exchanges.
    const { move } = best.find(({ word, equity }) => word && equity > played.equity) ?? played;
    const rows = moves('En iyi hamleler');
    const chosen = rows.filter({ has: page.locator('.word') }).first();
    for (const viewport of [PHONE, DESK]) {
      await page.setViewportSize(viewport);
      await rows.last().click();
      await chosen.click();
      expect(await page.evaluate('scrollY')).toBe(0);
      for (const part of [page.locator('[data-board]'), rows.last()]) {
        const { y, height } = (await part.boundingBox())!;
        expect(y + height).toBeLessThanOrEqual(viewport.height);
      }
    }
    const drawn = await page
      .locator('[data-square]:has([data-mark=pending])')
      .evaluateAll((all: HTMLElement[]) => all.map(({ dataset }) => dataset.square));
    expect(drawn).toEqual(move.tiles.map(({ square }) => square));
    await button(page, 'Kazanma şansını hesapla').click();
    await shown(moves('Kazanma şansı'), /\d,\d ± \d/);
    await shown(page, 'Torba şansı');
    await checkPage(page, 'review');

    await moves('Bütün hamleler').last().click();
    await button(page, 'Oyun sonunu çöz').click();
    await shown(page, 'Kanıtlandı');
    await checkPage(page, 'review-endgame');

    await open(page, dispute);
    await link('Adil oyun: Defne Aksoy').click();
    await shown(page, 'Bunlar veridir, hüküm değildir.');
    await button(page, 'Oyunları ölç').click();
    await shown(page, 'Oyun sayısı çok az.');
    await shown(page, 'Hamle başına değer kaybı');
    await checkPage(page, 'fair-play');

    // A dispute about the last turn, whose endgame takes no time to solve.
    const last = { kind: 'score', turn: turns, reason: 'Sayım' };
    await open(page, `/disputes/${(await players[1].post(`/games/${game}/disputes`, last)).id}`);
    await field(page, 'Kararın gerekçesi').fill('Bakıldı.');
    await button(page, 'Etkisini gör').click();
    await button(page, 'En iyi oyunla kim kazanır?').click();
    await shown(page, /Buradan en iyi oyunla (Defne Aksoy|Umut Çelik) \d+ farkla kazanır/);
    await checkPage(page, 'ruling-best-play');
  });
}
