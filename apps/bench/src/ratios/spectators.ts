import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
import { Client, callOf, type Call } from '../rig/client.js';
import { ISTAKA, Program } from '../rig/program.js';
import { atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, p95 } from '../rig/statistics.js';

const SPECTATORS = 1000;
const MOVES = 15;
const PAUSE_MS = 70;
const BARE_BROADCAST = new URL('../baselines/bare-broadcast.js', import.meta.url);

/** The p95 of the time from sending a move to a spectator's having it, over all moves and spectators. */
async function delay(
  mover: Client,
  url: string,
  gameId: string,
  moves: readonly Call[],
): Promise<number> {
  const audience = new Pool(url);
  let arrivals: number[] = [];
  let onAllArrived = (): void => undefined;
  let onFailure: (error: Error) => void = () => undefined;
  const allArrive = (): Promise<void> =>
    new Promise((resolve, reject) => {
      [arrivals, onAllArrived, onFailure] = [[], resolve, reject];
    });

  const seated = allArrive();
  for (let count = 0; count < SPECTATORS; count++) {
    audience.dispatch(callOf(`/games/${gameId}/stream`), {
      onRequestStart: () => undefined,
      onResponseError: (_, error) => onFailure(error),
      onResponseData(_, chunk) {
        if (chunk.includes('event: game') && arrivals.push(performance.now()) === SPECTATORS)
          onAllArrived();
      },
    });
  }
  await seated;

  const delays: number[] = [];
  for (const move of moves) {
    await sleep(PAUSE_MS);
    const sent = performance.now();
    await Promise.all([allArrive(), mover.send(move)]);
    delays.push(...arrivals.map((arrival) => arrival - sent));
  }
  await audience.destroy();
  return p95(delays);
}

export async function spectators(rig: Rig): Promise<Row[]> {
  const hall = await rig.play();
  const { client, databaseUrl } = hall.installation;
  const watch = async (mover: Client, url: string): Promise<number> => {
    const [script] = await hall.deal(1);
    if (!script) throw new Error('No game was dealt');
    const moves = mover === client ? script.moves.splice(0, MOVES) : script.moves.slice(0, MOVES);
    const ms = await delay(
      mover,
      url,
      script.gameId,
      moves.map(({ call }) => call),
    );
    await hall.finish([script]);
    return ms;
  };

  // The baseline's message is a real game in play, so it is as long.
  const sample = await hall.deal(1);
  const game = await client.json(`/games/${sample[0]?.gameId ?? ''}`);
  await hall.finish(sample);
  const server = new Program(BARE_BROADCAST, [], { GAME: JSON.stringify(game) });
  const bare = new Client(await server.address());
  const second = new Program(ISTAKA, ['api', '--port', '0'], { DATABASE_URL: databaseUrl });
  const secondUrl = await second.address();

  const { own, elsewhere, baseline } = await inTurn(rig.scale.rounds, {
    baseline: () => watch(bare, bare.url),
    own: () => watch(client, client.url),
    elsewhere: () => watch(client, secondUrl),
  });
  await Promise.all([bare.close(), server.stop(), second.stop()]);
  return [
    atMost(2, { work: 'A move reaching 1,000 spectators, p95', unit: 'ms', own, baseline }),
    atMost(2, {
      work: '…who watch through another API process',
      unit: 'ms',
      own: elsewhere,
      baseline,
    }),
  ];
}
