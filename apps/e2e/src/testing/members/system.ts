import { button, eventually } from '../game-page.js';
import { checkPage, open } from '../index.js';
import { shown, type Hall } from '../refereeing/hall.js';

export function describeSystem(hall: Hall): void {
  describe('the system page', () => {
    test('follows a rebuild to its end, and the leaderboard is as it was', async () => {
      const { admin } = hall.pages;
      await eventually(async () =>
        expect((await hall.admin.get('/system')).projections.ratingsPending).toBe(false),
      );
      const before = await hall.admin.get('/leaderboard');
      await open(admin, '/admin/system');
      await button(admin, 'Yeniden oluştur').click();
      await button(admin, 'Başlat').click();
      await shown(admin, 'Yeniden oluşturma bitti');
      await checkPage(admin, 'system');
      expect(await hall.admin.get('/leaderboard')).toEqual(before);
    });

    test('shows why a job failed, and asks for a retry', async () => {
      const { admin } = hall.pages;
      // No request makes a job fail, so a failure is added to the real answer.
      const state = await hall.admin.get('/system');
      const reason = `ENOSPC: no space left on device, open '/media/${'yedek'.repeat(12)}'`;
      const failures = [{ job: 'write-backup', reason, time: new Date().toISOString() }];
      Object.assign(state.queues.at(-1), { failed: 1, failures });
      await admin.route('**/api/v1/system', (route) => route.fulfill({ json: state }));
      await open(admin, '/admin/system');
      await shown(admin, reason);
      await checkPage(admin, 'system-failures');
      await button(admin, 'Hepsini yeniden dene').click();
      await admin.unrouteAll();
      await eventually(async () =>
        expect((await hall.admin.get('/officials-log')).items[0].action).toBe('retried-jobs'),
      );
    });

    test('is closed to a referee', async () => {
      const { referee } = hall.pages;
      await open(referee, '/admin/system');
      await shown(referee, 'yetkiniz yok');
      expect(await referee.getByRole('table').count()).toBe(0);
    });
  });
}
