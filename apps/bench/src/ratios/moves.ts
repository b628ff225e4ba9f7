import { Client } from '../rig/client.js';
import type { Script } from '../rig/hall.js';
import { placementRate, placementRateIn } from '../rig/load.js';
import { Program } from '../rig/program.js';
import { atLeast, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn } from '../rig/statistics.js';

const GAMES_A_ROUND = 320;
const BARE_INSERT = new URL('../baselines/bare-insert.js', import.meta.url);
// The baseline is several times faster, and gets about as long a round.
const BASELINE_REPEATS = 4;

/** The same requests again, each counted. */
function echoOf(scripts: readonly Script[]): Script[] {
  return Array.from({ length: BASELINE_REPEATS }).flatMap(() =>
    scripts.map(({ gameId, moves }) => ({ gameId, moves: moves.filter(({ places }) => places) })),
  );
}

/** Whole games, so the worker settles and rates them on the same cores meanwhile. */
export async function moves(rig: Rig): Promise<Row[]> {
  const hall = await rig.play();
  const server = new Program(BARE_INSERT, [], { DATABASE_URL: await rig.emptyDatabase('bare') });
  const bare = new Client(await server.address());

  const warmUp = await hall.deal(GAMES_A_ROUND);
  const requests = structuredClone(warmUp);
  await placementRate(bare, echoOf(requests));
  await hall.finish(warmUp);

  const { baseline, classic, clocked } = await inTurn(rig.scale.rounds, {
    classic: async () => placementRateIn(hall, await hall.deal(GAMES_A_ROUND)),
    baseline: () => placementRate(bare, echoOf(requests)),
    clocked: async () => placementRateIn(hall, await hall.deal(GAMES_A_ROUND, 'tournament')),
  });
  await bare.close();
  await server.stop();
  return [
    atLeast(0.4, { work: 'Placements in 50 games at once', unit: '/s', own: classic, baseline }),
    atLeast(0.4, { work: '…with tournament clocks', unit: '/s', own: clocked, baseline }),
  ];
}
