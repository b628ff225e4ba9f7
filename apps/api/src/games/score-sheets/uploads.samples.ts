import { readGcg } from '@istaka/formats';
import { readFileSync, readdirSync } from 'node:fs';
import { verify } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

const service = useService();
const files = ['english', 'turkish'].flatMap((language) => {
  const folder = `../shared/samples/gcg-${language}`;
  return readdirSync(folder).flatMap((name) =>
    name.endsWith('.gcg') ? [`${folder}/${name}`] : [],
  );
});

function movesOf(source: string | Uint8Array) {
  const reading = readGcg(source);
  if (!reading.ok) throw new Error(reading.message);
  return reading.game.entries;
}

test.each(files)('%s imports, exports and imports again to the same game', async (file) => {
  // Some of the games stop early, and only an ended game is exported.
  const { gameId } = await service.admin.post('/game-files?finished=true', readFileSync(file));
  const exported = await service.stranger.get(`/games/${gameId}/gcg`);
  expect(movesOf(exported)).toMatchObject(
    movesOf(readFileSync(file)).map(({ total, ...move }) => move),
  );
  expect(await service.admin.post('/game-files', exported)).toMatchObject({ gameId, repeat: true });
  expect(verify(await service.stranger.get(`/games/${gameId}/record`)).problems).toEqual([]);
});
