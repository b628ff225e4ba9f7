import type { ListedGame, ListedTournament, Page } from '@istaka/contracts';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { ISTAKA, Program } from '../rig/program.js';
import { amount, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';

const TARGET_KB = 130;
const MANIFEST = new URL('../../../web/.next/build-manifest.json', import.meta.url);

async function textAt(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} is not served`);
  return response.text();
}

function kilobytes(
  texts: readonly string[],
  compress: (text: string) => Buffer = gzipSync,
): number {
  return texts.reduce((sum, text) => sum + compress(text).length, 0) / 1000;
}

function builtFiles(url: string, names: readonly string[] | null): Promise<string[]> {
  return Promise.all([...new Set(names)].map((name) => textAt(`${url}/_next/${name}`)));
}

/** A page, and what it names in tags or in its data. No browser of today loads `noModule`. */
async function pageAt(url: string, path: string): Promise<Record<'scripts' | 'rest', string[]>> {
  const html = await textAt(url + path);
  const named = html.replace(/<script [^>]*nomodule[^>]*>/gi, '');
  return {
    scripts: await builtFiles(url, named.match(/static\/chunks\/[^"\\]+\.js/g)),
    rest: [html, ...(await builtFiles(url, named.match(/static\/chunks\/[^"\\]+\.css/g)))],
  };
}

async function hallPage(url: string, name: string, path: string): Promise<Row[]> {
  const { scripts, rest } = await pageAt(url, path);
  const gzipped = kilobytes(scripts);
  return [
    {
      work: `JavaScript for ${name}, gzipped`,
      figure: amount(gzipped, 'kB'),
      target: `≤ ${amount(TARGET_KB, 'kB')}`,
      reached: gzipped <= TARGET_KB,
    },
    { work: '…if it were Brotli', figure: amount(kilobytes(scripts, brotliCompressSync), 'kB') },
    { work: '…the HTML and CSS that it is read with', figure: amount(kilobytes(rest), 'kB') },
  ];
}

/** The pages of `istaka serve --demo`. */
export async function serving(rig: Rig): Promise<Row[]> {
  const data = join(rig.folder, 'served');
  rmSync(data, { recursive: true, force: true });
  const server = new Program(ISTAKA, ['serve', '--demo', '--port', '0', '--data', data]);
  const url = await server.address();
  const firstId = async (path: string): Promise<string> => {
    const list = JSON.parse(await textAt(`${url}/api/v1${path}`)) as Page<
      ListedGame | ListedTournament
    >;
    return list.items[0]?.id ?? '';
  };
  const tournament = `/tournaments/${await firstId('/tournaments?status=running')}`;
  const replay = await pageAt(
    url,
    `/games/${await firstId('/games?status=settled&hasMoves=true')}`,
  );
  const { rootMainFiles } = JSON.parse(readFileSync(MANIFEST, 'utf8')) as {
    rootMainFiles: string[];
  };
  const floor = kilobytes(await builtFiles(url, rootMainFiles));
  const rows = [
    { work: 'JavaScript of React and Next.js alone, gzipped', figure: amount(floor, 'kB') },
    ...(await hallPage(url, 'the pairings', `${tournament}/rounds`)),
    ...(await hallPage(url, 'the standings', tournament)),
    ...(await hallPage(url, 'the leaderboard', '/leaderboard')),
    { work: 'JavaScript for a replay, gzipped', figure: amount(kilobytes(replay.scripts), 'kB') },
  ];
  await server.stop();
  return rows;
}
