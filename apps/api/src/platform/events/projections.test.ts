import { ENGINES } from '@istaka/embedded-db';
import { describeOnEngine } from '@istaka/embedded-db/testing';
import { beat, expectRatings } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

for (const engine of ENGINES) {
  describeOnEngine(engine)(`a start on ${engine}`, () => {
    const service = useService({ engine });
    const versions = () => service.sql('SELECT * FROM projection_versions ORDER BY name');
    const setVersion = (name: string, change: string) =>
      service.sql(`UPDATE projection_versions SET version = version ${change} WHERE name = $1`, [
        name,
      ]);

    test('rebuilds a projection of an older version and what is computed from it, and no other', async () => {
      const [a, b] = await service.players(2);
      const game = await beat(a!, b!);
      await expectRatings([a!, b!], [1520, 1480]);
      await service.stopWorker();
      await service.stopApi();
      const current = await versions();
      await service.sql(
        `DELETE FROM results; UPDATE ratings SET rating = 1; UPDATE games SET has_moves = true`,
      );
      await setVersion('results', '- 1');

      await service.startApi();

      expect(await service.sql('SELECT game_id FROM results')).toEqual([{ game_id: game.id }]);
      expect((await a!.get(`/players/${a!.id}`)).rating).toBe(1520);
      expect(await service.sql('SELECT has_moves FROM games')).toEqual([{ has_moves: true }]);
      expect(await versions()).toEqual(current);
    });

    test('refuses a projection that a newer version has built', async () => {
      await setVersion('results', '+ 1');
      await expect(service.startWorker()).rejects.toThrow('newer Istaka (projection results)');
    });
  });
}
