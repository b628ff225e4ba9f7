import { TiledTree, parseCheckpoint, portableCryptography } from '@istaka/record';
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { ISTAKA } from '../stack/stack.js';

const WATCH_MS = 250;

async function readLogFile(url: string, path: string): Promise<Buffer | null> {
  const answer = await fetch(`${url}/api/v1/log/${path}`, { signal: AbortSignal.timeout(5000) });
  const bytes = Buffer.from(await answer.arrayBuffer());
  return answer.ok ? bytes : null;
}

/** Every checkpoint that a witness sees until `over` settles. */
export async function watchCheckpoints(url: string, over: Promise<unknown>): Promise<string[]> {
  const seen = new Set<string>();
  const ended = over.then(
    () => true,
    () => true,
  );
  do {
    const served = await readLogFile(url, 'checkpoint').catch(() => null);
    if (served) seen.add(served.toString());
  } while (!(await Promise.race([ended, sleep(WATCH_MS, false)])));
  return [...seen];
}

export async function forkedCheckpoints(url: string, seen: readonly string[]): Promise<string[]> {
  const last = parseCheckpoint(String(await readLogFile(url, 'checkpoint')));
  if (!last || seen.length === 0) return ['No checkpoint was served'];
  const tree = new TiledTree(portableCryptography, last, (path) => readLogFile(url, path));
  const forked: string[] = [];
  for (const served of seen) {
    const { origin, size = Infinity, root } = parseCheckpoint(served) ?? {};
    const isExtended =
      origin === last.origin && size <= last.size && (await tree.rootAt(size)) === root;
    if (!isExtended) forked.push(`The log does not extend its checkpoint of size ${size}`);
  }
  return forked;
}

/** What `istaka audit` finds, and whether the log has as many games as the database. */
export async function auditFindings(url: string, games: number): Promise<string[]> {
  const [out, errors] = await new Promise<[string, string]>((resolve) =>
    execFile(process.execPath, [ISTAKA, 'audit', url, '--json'], (_, ...printed) =>
      resolve(printed),
    ),
  );
  if (!out) return [errors];
  const report: { problems: { message: string }[]; found: { games: number } | null } =
    JSON.parse(out);
  const logged = report.found?.games ?? 0;
  return [
    ...report.problems.map(({ message }) => message),
    ...(logged === games ? [] : [`The public log has ${logged} of ${games} games`]),
  ];
}
