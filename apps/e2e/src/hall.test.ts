import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratchFolder } from '@istaka/embedded-db/testing';
import { TestEvent } from './testing/events.js';
import { boardOn, button, confirmed, eventually, lay } from './testing/game-page.js';
import {
  ADMIN_PASSWORD,
  bestMove,
  checkPage,
  describeInChromium,
  open,
  openChromium,
  PHONE,
  playOn,
  Server,
  START_TIMEOUT_MS,
  TestPlayer,
  visit,
} from './testing/index.js';
import { describeLiveTables } from './testing/live-tables.js';
import { entropyOf } from './testing/seeded-deals.js';

jest.setTimeout(START_TIMEOUT_MS);

const rowsOn = (page): Promise<string[][]> =>
  page
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [...cells].map((cell) => cell.innerText.trim())),
    );
const link = (page, name) => page.getByRole('link', { name });

describeInChromium('the hall and the admin', () => {
  let server, browser, admin, office, visitor;
  const signUp = (...names) =>
    Promise.all(names.map((name) => TestPlayer.signUp(server.url, name)));
  const look = async (page, path, text, name) => {
    await open(page, path);
    await page.getByText(text).filter({ visible: true }).first().waitFor();
    await checkPage(page, name);
  };

  beforeAll(async () => {
    server = await Server.start({ args: ['--demo'] });
    browser = await openChromium();
    admin = await TestPlayer.logIn(server.url, 'admin', ADMIN_PASSWORD);
    office = await visit(browser, server.url, { as: admin, expectedErrors: /status of 4(09|22)/ });
    visitor = await visit(browser, server.url);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  test('an online Swiss event takes its results from games that are really played', async () => {
    const players = await signUp('Ayşe Işık', 'Çağrı Öztürk', 'İpek Şahin', 'Ömer Güneş');
    const event = await TestEvent.create(admin, 'Çevrim İçi Kupa', 2, {
      mode: 'online',
      selfRegistration: true,
      game: { preset: 'classic', joinMinutes: 0.5 },
    });
    const [me, ...others] = players;
    const page = await visit(browser, server.url, { as: me });
    await open(page, event.path);
    await button(page, 'Kaydol').click();
    await page.getByText('Kaydınız alındı').waitFor();
    await checkPage(page, 'event-registered');
    for (const player of others) await player.post(`${event.path}/registration`);
    await event.checkIn();
    await open(visitor, event.path);
    const join = (player, gameId) =>
      player.post(`/games/${gameId}/join`, { entropy: entropyOf(gameId, player.name) });
    const seated = ({ seats }) => seats.map(({ entrant }) => players[entrant - 1]);

    const first = await event.publish(1);
    const [mine, other] = [true, false].map((own) =>
      first.tables.find((table) => seated(table).includes(me) === own),
    );
    const [present, absent] = seated(other);
    const rival = seated(mine).find((player) => player !== me);
    await Promise.all([join(present, other.gameId), join(rival, mine.gameId)]);
    await link(page, 'Oyunuma git').click();
    await button(page, 'Katıl').click();
    await eventually(async () => expect((await me.game(mine.gameId)).status).toBe('playing'));
    expect((await me.game(mine.gameId)).toMove).toBe(seated(mine)[0].id);
    const myTurn = (game) => game.toMove === me.id && bestMove(game).type === 'place';
    await playOn(mine.gameId, [me, rival], myTurn);
    const before = await me.game(mine.gameId);
    await eventually(async () => expect(await boardOn(page)).toBe(before.board.join('')));
    await lay(page, 'keyboard', before.board.join(''), bestMove(before).tiles);
    await button(page, /^Oyna ·/).click();
    await eventually(async () => expect((await me.game(mine.gameId)).toMove).toBe(rival.id));
    const games = [await playOn(mine.gameId, [me, rival])];
    await look(page, `${event.path}/rounds`, 'Masa 2', 'event-rounds');

    await visitor.getByText('1. turun ardından').waitFor({ timeout: 90_000 });
    expect((await event.round(1)).tables[other.number - 1].status).toBe('forfeited');
    const second = await event.publish(2);
    for (const table of second.tables)
      for (const player of seated(table)) await join(player, table.gameId);
    for (const table of second.tables) games.push(await playOn(table.gameId, seated(table)));

    const tallies = new Map(players.map(({ id }) => [id, { wins: 0, spread: 0 }]));
    tallies.set(present.id, { wins: 1, spread: 50 }).set(absent.id, { wins: 0, spread: -50 });
    for (const { seats } of games)
      seats.forEach(({ playerId, score }, seat) => {
        const margin = score - seats[1 - seat].score;
        tallies.get(playerId).wins += (Math.sign(margin) + 1) / 2;
        tallies.get(playerId).spread += margin;
      });
    const figure = (text) => Number(text.replace('−', '-').replace(',', '.'));
    await visitor.getByText('2. turun ardından').waitFor();
    const shown = (await rowsOn(visitor)).map(([, name, wins, , spread]) => [
      name,
      { wins: figure(wins), spread: figure(spread) },
    ]);
    expect(Object.fromEntries(shown)).toEqual(
      Object.fromEntries(players.map(({ id, name }) => [name, tallies.get(id)])),
    );
    await link(visitor, absent.name).click();
    await visitor.getByText('Hükmen mağlup').waitFor();
    await checkPage(visitor, 'event-card');

    await open(page, `${event.path}/entrants`);
    await confirmed(page, 'Turnuvadan çekil', 'Çekil');
    await page.getByRole('row', { name: /Ayşe Işık.*Çekildi/ }).waitFor();
    await checkPage(page, 'event-entrants');
    await page.close();
  });

  test('the demo’s finished and running tournaments arrive with their standings', async () => {
    await look(visitor, '/tournaments', 'Bot Ligi', 'tournaments');
    for (const [name, heading] of [
      ['Bot Ligi', /sonuç bekleniyor<\/h2>/],
      ['Bot Kupası', /Kesin sıralama<\/h2>/],
    ] as const) {
      const path = await link(visitor, name).getAttribute('href');
      expect(await (await fetch(server.url + path)).text()).toMatch(heading);
    }
    await link(visitor, 'Bot Kupası').click();
    await link(visitor, 'Çapraz tablo').click();
    await visitor.getByRole('columnheader', { name: '3. tur' }).waitFor();
    await checkPage(visitor, 'event-cross-table');
  });

  test('what a hall reads needs no script to be read, and its scripts keep to their budget', async () => {
    const { items } = await admin.get('/tournaments?status=running');
    const event = `/tournaments/${items.find(({ name }) => name === 'Bot Ligi').id}`;
    const bare = await visit(browser, server.url, { viewport: PHONE, javaScriptEnabled: false });
    const phone = await visit(browser, server.url, { viewport: PHONE });
    // A route turns the browser's cache off.
    await phone.route('**/*.js', (route) => route.continue());
    let scripts: Promise<Buffer>[] = [];
    phone.on('response', (answer) => {
      if (answer.request().resourceType() === 'script') scripts.push(answer.body());
    });
    for (const [path, row, kilobytes] of [
      [`${event}/rounds`, 'main li:has-text("Masa 1")', 181],
      [event, 'tbody tr', 183],
      ['/leaderboard', 'tbody tr', 176],
    ] as const) {
      await bare.goto(path);
      await bare.locator(row).first().getByRole('link').first().waitFor();
      scripts = [];
      await open(phone, path);
      const bytes = (await Promise.all(scripts)).reduce((sum, js) => sum + gzipSync(js).length, 0);
      expect(bytes).toBeGreaterThan(0);
      expect(bytes / 1000).toBeLessThanOrEqual(kilobytes);
    }
    await Promise.all([bare, phone].map((page) => page.context().close()));
  });

  describe('an event at real boards', () => {
    const NAMES = ['Zeynep', 'Çiğdem', 'Can', 'İlker', 'Irmak'].flatMap((first) =>
      ['Ak', 'Doğan', 'Gündoğdu', 'Şen', 'Yılmaz'].map((last) => `${first} ${last}`),
    );
    let event, round;
    beforeAll(async () => {
      event = await TestEvent.create(admin, 'Bahar Turnuvası', 1, {
        venue: 'Kadıköy',
        divisions: ['A', 'B'],
      });
      await event.checkIn([
        ...NAMES.map((name) => ({ name, club: 'Moda' })),
        ...['Ece Er', 'Efe Öz'].map((name) => ({ name, division: 'B' })),
      ]);
      round = await event.publish(1);
    });

    test('each print-out fills the A4 pages that it should, and names follow the Turkish alphabet', async () => {
      for (const [what, pages] of Object.entries({
        pairings: 1,
        slips: 2,
        standings: 1,
        names: 1,
      })) {
        await look(
          visitor,
          `${event.path}/print?what=${what}&division=1&round=1`,
          'Can Ak',
          `print-${what}`,
        );
        const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `${what}.pdf`);
        const pdf = await visitor.pdf({ format: 'A4', path });
        expect([what, pdf.toString('latin1').match(/\/Type \/Page\b/g).length]).toEqual([
          what,
          pages,
        ]);
      }
      const names = (await rowsOn(visitor)).map(([name]) => name);
      expect([...new Set(names.map((name) => name.split(' ')[1]))]).toEqual([
        'Can',
        'Çiğdem',
        'Irmak',
        'İlker',
        'Zeynep',
      ]);
      expect(names.filter((name) => name.endsWith('Başlar'))).toHaveLength(12);
    });

    test('the projector follows the results, turns its pages, and warns that phones cannot connect', async () => {
      await open(office, `${event.path}/projector`);
      await office.getByText('telefonlar bağlanamaz').waitFor();
      await event.enterSlips(round);
      await office.getByText('1. turun ardından').waitFor();
      await office.getByText('Sayfa 2/3').waitFor({ timeout: 40_000 });
      await office.route('**/api/v1/hall', (route) =>
        route.fulfill({ json: { loopbackOnly: false, addresses: ['http://192.0.2.7:3000'] } }),
      );
      await office
        .getByRole('img', { name: `http://192.0.2.7:3000${event.path}` })
        .waitFor({ timeout: 40_000 });
      await checkPage(office, 'event-projector');
      await office.getByRole('radio', { name: 'Eşleşmeler' }).click();
      await office.getByRole('cell', { name: /#11 Can Ak/ }).waitFor();
      await checkPage(office, 'event-projector-pairings');
    });

    test('a tournament’s referee finds it in the admin, and their look-up is logged', async () => {
      const [referee] = await signUp('Nur Hakem');
      await admin.send('PUT', `${event.path}/staff`, { assistants: [], referees: [referee.id] });
      const page = await visit(browser, server.url, { as: referee });
      await open(page, '/judge');
      await button(page, 'Hesap: Nur Hakem').click();
      await link(page, 'Yönetim').click();
      await page.getByRole('main').getByRole('link', { name: 'Kelime hakemi' }).click();
      await page.getByLabel('Masa').selectOption('4');
      await page.getByLabel('Kelimeler').fill('kalem ğğ');
      await page.keyboard.press('Enter');
      await page
        .getByRole('listitem')
        .filter({ hasText: /KALEM · ĞĞ Geçersiz.*Masa 4/ })
        .waitFor();
      await checkPage(page, 'event-judge');
      await look(page, '/admin/accounts', 'Bunun için yetkiniz yok', 'admin-forbidden');
      await page.close();
    });

    test('a result amended after the finish shows before, after and who moved', async () => {
      await event.enterSlips(await event.publish(1, 2));
      await admin.post(`${event.path}/finish`);
      const { gameId } = (await event.round(1)).tables[11];
      await admin.post(`/games/${gameId}/amendment`, {
        scores: [316, 400],
        reason: 'Ters yazılmış',
      });
      await look(visitor, `${event.path}/history`, 'Gerekçe: Ters yazılmış', 'event-history');
      expect(await visitor.locator('ol > li').first().innerText()).toMatch(
        /Admin[^]*Önce: .+ 400 – .+ 316\s+Sonra: .+ 316 – .+ 400/,
      );
      await look(visitor, event.path, ': 1 → 25', 'event-standings');
      expect((await rowsOn(visitor))[0].slice(-2)).toEqual(['+84', 'Averajla']);
      await visitor.getByLabel('Grup').selectOption('2');
      await link(visitor, 'Katılımcılar').click();
      await visitor.getByText('2 katılımcı').waitFor();
      await look(visitor, `${event.path}/rules`, 'İsviçre sistemi', 'event-rules');
    });
  });

  describeLiveTables(() => ({ server, browser, admin, office, visitor }));

  test('tables of three and four show places and parts of a win', async () => {
    const event = await TestEvent.create(admin, 'Kulüp Gecesi', 1, { tableSize: 4 });
    await event.checkIn([...'ABCDEFG'].map((letter) => ({ name: `Oyuncu ${letter}` })));
    await event.enterSlips(await event.publish(1));
    await look(visitor, `${event.path}/cross-table`, '4. oldu', 'event-large-tables');
    expect((await rowsOn(visitor)).map((row) => row[3])).toEqual([
      '1',
      '1',
      '0,67',
      '0,5',
      '0,33',
      '0',
      '0',
    ]);
  });

  test('a phone that loses the server keeps the standings and says so, in English too', async () => {
    const { items } = await admin.get('/tournaments?status=running');
    const page = await visit(browser, server.url, {
      viewport: PHONE,
      expectedErrors: /ERR_INTERNET_DISCONNECTED/,
    });
    await page.context().addCookies([{ name: 'istaka-locale', value: 'en', url: server.url }]);
    await open(page, `/tournaments/${items.find(({ name }) => name === 'Bot Ligi').id}`);
    const rows = await rowsOn(page);
    expect(rows).toHaveLength(7);
    await page.context().setOffline(true);
    await page.getByText('What you see may be out of date').waitFor();
    expect(await rowsOn(page)).toEqual(rows);
    await checkPage(page, 'event-offline');
    await page.close();
  });

  test('the admin asks a stranger to log in', async () => {
    await open(visitor, '/admin');
    expect(visitor.url()).toBe(`${server.url}/login?next=%2Fadmin`);
  });

  test('an admin finds an account and gives it a role', async () => {
    const [player] = await signUp('Sıla Çınar');
    await open(office, '/admin/accounts');
    await office.getByLabel('Hesap ara').fill('sila cinar');
    await eventually(async () => expect(await button(office, /^Roller:/).count()).toBe(1));
    await button(office, 'Roller: Sıla Çınar').click();
    await office.getByRole('checkbox', { name: /^Direktör/ }).check();
    await button(office, 'Rolleri kaydet').click();
    await office.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await player.get('/sessions/current')).account.roles).toContain('director');
    await checkPage(office, 'admin-accounts');
  });

  test('a record is linked to an account, and parted from it again', async () => {
    const [player] = await signUp('Tuğçe Ünal');
    await admin.post('/results', {
      players: [{ name: 'T. Unal' }, { name: 'Veli Kaya' }],
      scores: [410, 380],
    });
    const expectGames = (games) =>
      eventually(async () => expect((await admin.get(`/players/${player.id}`)).games).toBe(games));
    await open(office, '/admin/players');
    for (const [label, name] of [
      [/^Birleştirilecek/, 'T. Unal'],
      [/^Kalacak/, 'Tuğçe Ünal'],
    ]) {
      await office.getByRole('combobox', { name: label }).fill(name);
      await office.getByRole('option', { name }).click();
    }
    await button(office, 'Hesaba bağla').click();
    await office.getByText('1 oyun, 0 turnuva').waitFor();
    await admin.post('/results', {
      players: [{ name: 'T. Unal' }, { name: 'Veli Kaya' }],
      scores: [350, 390],
    });
    await button(office, 'Birleştir').click();
    await office.getByText('Gördüğünüz önizleme güncellendi').waitFor();
    await office.getByText('2 oyun, 0 turnuva').waitFor();
    await checkPage(office, 'merge-preview');
    await button(office, 'Birleştir').click();
    await expectGames(2);
    await checkPage(office, 'admin-players');
    await confirmed(office, 'Geri al', 'Geri al');
    await expectGames(0);
  });

  test('a backup reaches the second folder, and its failure is plain to see', async () => {
    const stick = join(scratchFolder(), 'stick');
    await open(office, '/admin/backups');
    await office.getByLabel('İkinci klasör').fill(stick);
    await button(office, 'Klasörü kaydet').click();
    await office.getByText('Sunucu bu klasöre yazamıyor').waitFor();
    mkdirSync(stick, { recursive: true });
    await button(office, 'Klasörü kaydet').click();
    await office.getByText('Kaydedildi').waitFor();
    await button(office, 'Şimdi yedekle').click();
    await office.getByText(join(stick, 'istaka-')).waitFor();
    expect(readdirSync(stick)).toContainEqual(expect.stringMatching(/\.backup$/));
    const [download] = await Promise.all([
      office.waitForEvent('download'),
      button(office, 'Yedek indir').click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/^istaka-.+\.backup$/);

    rmSync(stick, { recursive: true });
    await button(office, 'Şimdi yedekle').click();
    await office.getByText('Yedek yazılamadı').waitFor();
    await checkPage(office, 'admin-backups');
    await look(office, '/admin', 'Son yedek yazılamadı', 'admin');
  });

  test('a rotated key stays listed, and the log says who rotated it', async () => {
    await open(office, '/admin/keys');
    await confirmed(office, 'Anahtarı yenile', 'Yenile');
    await office.getByText('Eski', { exact: true }).waitFor();
    await checkPage(office, 'admin-keys');
    await look(office, '/admin/log', 'Admin imza anahtarını yeniledi.', 'admin-log');
  });
});
