import type { ListedGame, Page } from '@istaka/contracts';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ISTAKA, Program } from '../rig/program.js';
import { amount, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';

const textAt = async (url: string): Promise<string> => (await fetch(url)).text();

/** The scripts that a page names in tags or in its data, gzipped. No browser of today loads `noModule`. */
async function scriptKilobytes(url: string, path: string): Promise<string> {
  const html = (await textAt(url + path)).replace(/<script [^>]*nomodule[^>]*>/gi, '');
  let bytes = 0;
  for (const source of new Set(html.match(/static\/chunks\/[^"\\]+\.js/g))) {
    const response = await fetch(`${url}/_next/${source}`);
    if (!response.ok) throw new Error(`${path} names ${source}, which is not served`);
    bytes += gzipSync(await response.arrayBuffer()).length;
  }
  return amount(bytes / 1000, 'kB');
}

/** The pages of `istaka serve --demo`. */
export async function serving(rig: Rig): Promise<Row[]> {
  const data = join(rig.folder, 'served');
  rmSync(data, { recursive: true, force: true });
  const server = new Program(ISTAKA, ['serve', '--demo', '--port', '0', '--data', data]);
  const url = await server.address();
  const { items } = JSON.parse(
    await textAt(`${url}/api/v1/games?status=settled&hasMoves=true`),
  ) as Page<ListedGame>;
  const rows = [
    {
      work: 'JavaScript for the leaderboard, gzipped',
      figure: await scriptKilobytes(url, '/leaderboard'),
    },
    { work: '…for a replay', figure: await scriptKilobytes(url, `/games/${items[0]?.id ?? ''}`) },
  ];
  await server.stop();
  return rows;
}
