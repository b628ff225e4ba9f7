import {
  FalseTile,
  TILE_WIDTH,
  TiledTree,
  checkpointSigner,
  parseCheckpoint,
  portableCryptography as cryptography,
  utf8Text,
  type Checkpoint,
} from '@istaka/record';
import { api, readLogFile } from '../../api/client.js';
import { recall, remember, type Conflict } from './memory.js';
import { standingSince, type Since } from './since.js';

export interface LogQuestion {
  /** Is this game in the log, with these scores? */
  readonly game?: { readonly id: string; readonly scores: readonly number[] };
  /** Does the log extend this checkpoint, which a printout carries? */
  readonly printed?: string;
}

export interface LogCheck {
  /** Null if the checkpoint is not signed, or the tiles are not the ones that it covers. */
  readonly checkpoint: { readonly served: string; readonly size: number } | null;
  readonly conflict: Conflict | null;
  /** The size of the log when this browser last saw it. */
  readonly seenSize?: number;
  /** The index of the entry that holds the game's result. */
  readonly entry?: number | null;
  readonly printed?: { readonly since: Since | 'notSigned'; readonly size: number };
}

async function entryOfResult(
  tree: TiledTree,
  { id, scores }: NonNullable<LogQuestion['game']>,
): Promise<number | null> {
  const { items } = await api.get('/log/entries', { query: { subject: id, limit: 20 } });
  const index = items.find((entry) => entry.index < tree.head.size)?.index;
  if (index === undefined) return null;
  const { entries } = await tree.bundle(Math.floor(index / TILE_WIDTH));
  const leaf = JSON.parse(utf8Text(entries[index % TILE_WIDTH] ?? new Uint8Array()));
  const isLogged = leaf.kind === 'game' && leaf.id === id;
  return isLogged && String(leaf.result?.scores) === String(scores) ? index : null;
}

async function judgePrinted(
  tree: TiledTree,
  text: string,
  keys: readonly string[],
): Promise<LogCheck['printed']> {
  const printed = parseCheckpoint(text);
  // Anybody can make up a link, and must not be able to accuse the site with one.
  if (!printed || !checkpointSigner(cryptography, printed, keys))
    return { since: 'notSigned', size: 0 };
  return { since: await standingSince(tree, printed), size: printed.size };
}

/** Another tab may have moved the memory on meanwhile, so it is only ever moved forward. */
function update({ served, size }: Checkpoint, earlier: Checkpoint | null, since: Since): void {
  const memory = recall();
  if (memory.conflict) return;
  if (earlier && since !== 'extended')
    remember({ ...memory, conflict: { fault: since, earlier: earlier.served, served } });
  else if (size > (parseCheckpoint(memory.checkpoint ?? '')?.size ?? 0))
    remember({ checkpoint: served });
}

async function check({ game, printed }: LogQuestion, cache: RequestCache): Promise<LogCheck> {
  // Recalled first, or a newer checkpoint from another tab would look like a rollback.
  const earlier = parseCheckpoint(recall().checkpoint ?? '');
  const checkpoint = parseCheckpoint(await api.get('/log/checkpoint'));
  const keys = (await api.get('/keys')).items.map(({ publicKey }) => publicKey);
  if (!checkpoint || !checkpointSigner(cryptography, checkpoint, keys)) return unsound();

  const origin = encodeURIComponent(checkpoint.origin);
  const tree = new TiledTree(cryptography, checkpoint, (path) =>
    readLogFile(`${path}?origin=${origin}`, cache),
  );
  await tree.rootAt(checkpoint.size);
  update(checkpoint, earlier, earlier ? await standingSince(tree, earlier) : 'extended');
  return {
    checkpoint: { served: checkpoint.served, size: checkpoint.size },
    conflict: recall().conflict ?? null,
    seenSize: earlier?.size,
    entry: game && (await entryOfResult(tree, game)),
    printed: printed === undefined ? undefined : await judgePrinted(tree, printed, keys),
  };
}

function unsound(): LogCheck {
  return { checkpoint: null, conflict: recall().conflict ?? null };
}

/** This module holds cryptography, so import it only on demand. */
export async function checkLog(question: LogQuestion): Promise<LogCheck> {
  // After a fork the browser's cache holds the other history's tiles.
  for (const cache of ['default', 'reload'] as const) {
    try {
      return await check(question, cache);
    } catch (error) {
      if (!(error instanceof FalseTile)) throw error;
    }
  }
  return unsound();
}
