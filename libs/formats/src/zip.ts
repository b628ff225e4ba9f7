import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { problem, type FileProblem } from './tournament-file/problems.js';
import { MEGABYTE } from './tournament-file/text.js';

const PACKED_MEGABYTES = 10;
// tsh keeps a backup of each change in the event's folder.
const MOST_ENTRIES = 20_000;
// A slice unpacks to about a thousand times its size at most.
const SLICE = 4096;

type IfBroken = 'broken-workbook' | 'broken-zip';

function excessOf(bytes: Uint8Array, entries: number): FileProblem | undefined {
  if (entries > MOST_ENTRIES) return problem(1, 'too-many-files', { limit: MOST_ENTRIES });
  const isLarge = bytes.length > PACKED_MEGABYTES * MEGABYTE;
  return isLarge ? problem(1, 'too-large', { limit: PACKED_MEGABYTES }) : undefined;
}

/** The names in a zip's directory. Nothing is unpacked. */
export function entriesOf(bytes: Uint8Array): string[] | FileProblem {
  const names: string[] = [];
  try {
    unzipSync(bytes, {
      filter({ name }) {
        if (excessOf(bytes, names.push(name))) throw new RangeError('Too large.');
        return false;
      },
    });
  } catch {
    return excessOf(bytes, names.length) ?? problem(1, 'broken-zip', {});
  }
  return names;
}

interface Unzipping {
  readonly isWanted: (name: string) => boolean;
  /** The most that the wanted files may unpack to, together. */
  readonly megabytes: number;
  readonly ifBroken: IfBroken;
}

/** The wanted files by name. Bytes are counted as they come: a stated size may be wrong. */
export function unzip(
  bytes: Uint8Array,
  { isWanted, megabytes, ifBroken }: Unzipping,
): Map<string, Uint8Array> | FileProblem {
  const files = new Map<string, Uint8Array>();
  const seen = { entries: 0, unfinished: 0, bytes: 0 };
  const archive = new Unzip((file) => {
    seen.entries++;
    if (!isWanted(file.name)) return;
    const chunks: Uint8Array[] = [];
    seen.unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      seen.bytes += chunk.length;
      chunks.push(chunk);
      if (!isLast) return;
      seen.unfinished--;
      files.set(file.name, joined(chunks));
    };
    file.start();
  });
  archive.register(UnzipInflate);

  try {
    for (let at = 0; at < bytes.length; at += SLICE) {
      archive.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
      if (seen.bytes > megabytes * MEGABYTE) return problem(1, 'too-large', { limit: megabytes });
      const excess = excessOf(bytes, seen.entries);
      if (excess) return excess;
    }
  } catch {
    return problem(1, ifBroken, {});
  }
  return seen.unfinished > 0 ? problem(1, ifBroken, {}) : files;
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
