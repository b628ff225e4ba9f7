import { scratchFolder } from '@istaka/embedded-db/testing';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { runIstaka } from '../command.js';
import { TestEvent } from '../events.js';
import { eventually } from '../game-page.js';
import { checkPage, open } from '../index.js';
import { shown, type Hall } from './hall.js';

/** Last in its file, so that the audit covers all that the other tests have done. */
export function describePublicLog(hall: Hall): void {
  describe('the public log', () => {
    let event: TestEvent, playerId: string, early: string;
    const folder = scratchFolder();
    const checkpoint = async () => {
      await eventually(async () => expect((await hall.admin.get('/log')).upToDate).toBe(true));
      return (await fetch(`${hall.url}/api/v1/log/checkpoint`)).text();
    };

    beforeAll(async () => {
      early = await checkpoint();
      event = await TestEvent.create(hall.admin, 'Defter Kupası', 1);
      await event.checkIn(['Defne Er', 'Kaan Su'].map((name) => ({ name, player: 'new' })));
      await event.enterSlips(await event.publish(1));
      [{ playerId }] = (await hall.admin.get(event.path)).entrants;
      await checkpoint();
    });

    test('a printed standing carries the checkpoint, whose link checks it; a made-up one accuses nobody', async () => {
      const page = hall.pages.stranger;
      await open(page, `${event.path}/print?what=standings`);
      const link = page.getByRole('link', { name: 'Açık defterin mührü' });
      const href = (await link.getAttribute('href'))!;
      expect(new URL(href, hall.url).searchParams.get('checkpoint')).toBe(await checkpoint());
      await page.getByRole('img', { name: 'Açık defterin mührü' }).waitFor();
      await checkPage(page, 'print-checkpoint');
      await link.click();
      await shown(page, /Kâğıttaki mühür bu deftere ait/);
      await checkPage(page, 'public-log');
      await open(page, href.replace(/%0A\d+%0A/, '%0A99999%0A'));
      await shown(page, 'bu sitenin imzaladığı bir mühür yok');
    });

    test("a player's page says that the rating is covered, and warns when history has changed", async () => {
      const page = await hall.visit();
      const isCovered = () => shown(page, 'Bu reytingin dayandığı oyunlar açık deftere yazılı.');
      await open(page, `/players/${playerId}`);
      await isCovered();

      await page.route('**/log/checkpoint', (route) => route.fulfill({ body: early }), {
        times: 1,
      });
      await page.reload();
      await shown(page, 'Defterden kayıt silinmiş.');
      await page.reload();
      await shown(page, 'Defterden kayıt silinmiş.');
      await page.getByRole('button', { name: 'Eski mührü unut' }).click();
      await isCovered();

      // What this browser would hold, had it been shown another history of that length.
      const forked = early.replace(/\n.{44}\n/, `\n${'A'.repeat(43)}=\n`);
      const memory = JSON.stringify({ checkpoint: forked });
      await page.evaluate((text) => localStorage.setItem('istaka.public-log', text), memory);
      await page.reload();
      await shown(page, 'Bu site size iki farklı geçmiş gösterdi.');
      await checkPage(page, 'player-fork');
      const download = page.waitForEvent('download');
      await page.getByRole('link', { name: 'Eski mührü indir' }).click();
      expect(readFileSync(await (await download).path(), 'utf8')).toBe(forked);
    });

    test('istaka audit passes the site since a checkpoint that PowerShell saved, and then its copy offline', async () => {
      const [since, copy] = [join(folder, 'since.txt'), join(folder, 'copy')];
      writeFileSync(since, `\uFEFF${early.replaceAll('\n', '\r\n')}\r\n`, 'utf16le');
      const { verifierKey } = await hall.admin.get('/log');
      const flags = ['--key', verifierKey, '--since', since];
      const live = await runIstaka([
        'audit',
        hall.url,
        ...flags,
        '--save',
        copy,
        '--save-checkpoint',
        since,
      ]);
      expect(live).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/^PASSED[^]*History was only added to/),
        stderr: expect.stringContaining('Reading the log: '),
      });
      expect(readFileSync(since, 'utf8')).toBe(await checkpoint());

      const saved = await runIstaka(['audit', copy, ...flags, '--json']);
      const { valid, ratings, found } = JSON.parse(saved.stdout);
      expect([saved.status, valid, found.verifiedGames > 0]).toEqual([0, true, true]);
      expect((await hall.admin.get('/leaderboard')).items).toMatchObject(ratings);
    });

    test('istaka audit names the lie of a server that nudges a rating, and exits with 1', async () => {
      const liar = createServer(async ({ url = '' }, response) => {
        const answer = await fetch(hall.url + url);
        const body = Buffer.from(await answer.arrayBuffer());
        const isNudged = url.endsWith(`/players/${playerId}`);
        response.statusCode = answer.status;
        response.end(isNudged ? JSON.stringify({ ...JSON.parse(`${body}`), rating: 2000 }) : body);
      });
      await once(liar.listen(0, '127.0.0.1'), 'listening');
      const url = `http://127.0.0.1:${(liar.address() as AddressInfo).port}`;
      const { status, stdout } = await runIstaka(['audit', url]);
      liar.close();
      expect(status).toBe(1);
      expect(stdout).toContain(`rating-differs: Player ${playerId} is rated 2000 after 1 game`);
    });
  });
}
