import type { Review, TurnAnalysis } from '@istaka/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import { whileRunning } from '../rig/chores.js';
import { callOf } from '../rig/client.js';
import type { Installation } from '../rig/installation.js';
import type { Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';

const GAMES = 16;
const IN_LINE = 3;
const POLL_MS = 1000;

async function analyse<Answer extends Review | TurnAnalysis>(
  { client, adminToken }: Installation,
  path: string,
): Promise<Answer> {
  await client.send({ ...callOf(path, undefined, adminToken), method: 'PUT' });
  for (;;) {
    const answer = await client.json<Answer>(path);
    if (answer.state === 'done') return answer;
    if (answer.state === 'failed') throw new Error(`${path} failed`);
    await sleep(POLL_MS);
  }
}

/** Moves in other games, while the queue is kept full of endgames and simulations. */
export async function analysis(rig: Rig): Promise<Row[]> {
  const hall = await rig.scratch();
  const { installation } = hall;
  const scripts = await hall.deal(GAMES, 'tournament');
  await hall.finish(scripts);
  const paths: string[] = [];
  for (const { gameId } of scripts) {
    const path = `/games/${gameId}/review`;
    const turns = (await analyse<Review>(installation, path)).result?.turns ?? [];
    const chosen = [turns.find(({ bagCount }) => bagCount === 0), turns[8]];
    paths.push(...chosen.flatMap((each) => (each ? `${path}/turns/${String(each.turn)}` : [])));
  }

  const row = await whileRunning(
    'Placements during analysis',
    hall,
    rig.scale.rounds,
    async () => {
      await installation.rows(`DELETE FROM analyses WHERE kind = 'turn'`);
      const left = [...paths];
      const keepAsking = async (): Promise<void> => {
        for (let path = left.shift(); path; path = left.shift()) await analyse(installation, path);
      };
      const asking = Promise.all(Array.from({ length: IN_LINE }, keepAsking));
      await sleep(POLL_MS);
      return {
        isRunning: () => left.length > 0,
        end() {
          left.length = 0;
          return asking;
        },
      };
    },
    0.8,
  );
  return [row];
}
