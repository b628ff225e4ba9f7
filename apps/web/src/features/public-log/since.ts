import { parseCheckpoint, utf8Text, type TiledTree, type TreeHead } from '@istaka/record';

/** How the log stands to a checkpoint that was seen earlier. */
export type Since = 'extended' | 'fork' | 'rolledBack' | 'restored' | 'lostInRestore' | 'otherLog';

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
  const carried = (await earlierLogs(tree)).find((log) => log.origin === origin);
  if (!carried) return 'otherLog';
  if (size === carried.size && root !== carried.root) return 'fork';
  return size > carried.size ? 'lostInRestore' : 'restored';
}
