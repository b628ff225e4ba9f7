import { byAllClients, type Client } from './client.js';
import type { Hall, Script } from './hall.js';

/**
 * Placements a second, with each client playing one game after another. Passes and exchanges take
 * their time but are not counted. It ends when the first client has no game left.
 */
export async function placementRate(client: Client, scripts: readonly Script[]): Promise<number> {
  let placements = 0;
  let ranOut = false;
  const start = performance.now();
  await byAllClients([...scripts, null], async (script) => {
    ranOut ||= script === null;
    while (!ranOut) {
      const move = script?.moves.shift();
      if (!move) return;
      await client.send(move.call);
      if (move.places) placements++;
    }
  });
  return (1000 * placements) / (performance.now() - start);
}

/** The same in a hall, which is left idle with these games finished. */
export async function placementRateIn(hall: Hall, scripts: readonly Script[]): Promise<number> {
  const rate = await placementRate(hall.installation.client, scripts);
  await hall.finish(scripts);
  return rate;
}
