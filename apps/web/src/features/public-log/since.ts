import { parseCheckpoint, utf8Text, type TiledTree, type TreeHead } from '@istaka/record';

/** How the log stands to a checkpoint that was seen earlier. */
export type Since =
  | 'extended'
  | 'fork'
  | 'rolledBack'
  | 'restored'
  | 'restoredUnchecked'
  | 'lostInRestore'
  | 'otherLog';

/** After a restore the check takes every old entry's hash, which for this many is 2 MB. */
const MOST_CARRIED_CHECKED = 65_536;

/** Each restore has put an entry in front, which names the log before it. */
async function earlierLogs(tree: TiledTree): Promise<TreeHead[]> {
  const logs: TreeHead[] = [];
  for (const entry of (await tree.bundle(0)).entries) {
    const previous = parseCheckpoint(JSON.parse(utf8Text(entry)).previous ?? '');
    if (!previous) break;
    logs.push(previous);
  }
  return logs;
}

export async function standingSince(tree: TiledTree, earlier: TreeHead): Promise<Since> {
  const { origin, size, root } = earlier;
  if (origin === tree.head.origin) {
    if (size > tree.head.size) return 'rolledBack';
    return (await tree.rootAt(size)) === root ? 'extended' : 'fork';
  }
  const logs = await earlierLogs(tree);
  const at = logs.findIndex((log) => log.origin === origin);
  const carried = logs[at];
  if (!carried) return 'otherLog';
  if (size > Math.min(carried.size, tree.head.size - at - 1)) return 'lostInRestore';
  if (size > MOST_CARRIED_CHECKED) return 'restoredUnchecked';
  return (await tree.rootOfRun(at + 1, size)) === root ? 'restored' : 'fork';
}
