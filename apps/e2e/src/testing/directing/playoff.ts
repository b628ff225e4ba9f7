import { button } from '../game-page.js';
import { checkPage, open } from '../index.js';
import { field, rowsOf, shown } from '../refereeing/hall.js';
import { seatsOf, type Day } from './day.js';

const NAMES = 'Aslı Berk Cemre Deniz Eylül Ferit Gaye Hazal Ilgaz Jale'.split(' ');

export function describePlayoff(day: Day): void {
  /** The lower number wins, by more the lower it is. The `upset` beats anyone. */
  async function playOut(round: number, upset?: number): Promise<void> {
    for (const table of (await day.round(round)).tables) {
      const scores = seatsOf(table).map((entrant) => ({
        entrant,
        score: entrant === upset ? 600 : 500 - entrant * entrant,
      }));
      await day.director.post(`${day.path}/slips`, { scores, round });
    }
  }

  test('a playoff of eight is set up, reviewed after an amendment, and won by the second seed', async () => {
    const { page, director } = day;
    await day.create('Şampiyona', async () => {
      await field(page, 'Tur sayısı').fill('1');
      await field(page, 'Play-off oyuncuları').selectOption('8');
      await field(page, 'Bir maçtaki en çok oyun').fill('1');
      await field(page, 'Üçüncülük maçı').check();
    });
    const entrants = NAMES.map((name) => ({ name: `${name} Karaosmanoğlu` }));
    const { added } = await director.post(`${day.path}/entrants`, { entrants });
    await director.post(`${day.path}/entrants/changes`, { entrants: added, status: 'checked-in' });
    const tables = [1, 2, 3, 4, 5].map((entrant) => [entrant, 11 - entrant]);
    await director.post(`${day.path}/divisions/1/rounds/1/draft`, { pinned: { tables } });
    await director.post(`${day.path}/divisions/1/rounds/1/publication`, {});
    await playOut(1);

    await day.pair();
    await shown(page, '2 oyuncu bu tur oynamıyor');
    await checkPage(page, 'desk-playoff-draft');
    await day.publish();
    await playOut(2);
    await day.tab('finish');
    await shown(page, 'Play-off bitmedi');

    const { gameId } = (await day.round(1)).tables[4];
    await director.post(`/games/${gameId}/amendment`, { scores: [464, 475], reason: 'Ters' });
    await day.tab('pairing');
    await shown(page, '5. seribaşı: eşleştirilen Eylül Karaosmanoğlu (5); sonuçlara göre Ferit');
    await checkPage(page, 'desk-playoff-question');
    await button(page, 'Olduğu gibi bırak').click();
    await button(page, 'Olduğu gibi bırak').waitFor({ state: 'detached' });

    for (const round of [3, 4]) {
      await day.pair();
      await day.publish();
      await playOut(round, 2);
    }
    await day.tab('pairing');
    await shown(page, 'Play-off bitti.');
    await open(page, day.path);
    await shown(page, 'Şampiyon: Berk Karaosmanoğlu');
    expect((await rowsOf(page, 'Puan durumu'))[0]).toMatch(/^1 Berk/);
    await checkPage(page, 'hall-playoff');
    await open(page, `${day.path}/projector`);
    const third = await page.getByRole('group', { name: 'Üçüncülük maçı' }).boundingBox();
    expect(third!.y + third!.height).toBeLessThan(page.viewportSize()!.height);
    await checkPage(page, 'projector-playoff');
  });
}
