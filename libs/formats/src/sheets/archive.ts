import { decodeText } from '@istaka/lexicon';
import { Unzip, UnzipInflate } from 'fflate';
import { problem, type FileProblem } from '../tournament-file/problems.js';
import { MEGABYTE } from '../tournament-file/text.js';

const PACKED_MEGABYTES = 10;
const UNPACKED_MEGABYTES = 50;
const MOST_PARTS = 2000;
// A slice unpacks to about a thousand times its size at most.
const SLICE = 4096;
const WANTED =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/i;

/** A workbook's text parts by path. Bytes are counted as they come: a stated size may be wrong. */
export function unpack(bytes: Uint8Array): Map<string, string> | FileProblem {
  if (bytes.length > PACKED_MEGABYTES * MEGABYTE) {
    return problem(1, 'too-large', { limit: PACKED_MEGABYTES });
  }
  const parts = new Map<string, string>();
  const seen = { parts: 0, unfinished: 0, bytes: 0 };
  const archive = new Unzip((file) => {
    if (++seen.parts > MOST_PARTS) throw new RangeError('Too many parts.');
    if (!WANTED.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    seen.unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      seen.bytes += chunk.length;
      chunks.push(chunk);
      if (!isLast) return;
      seen.unfinished--;
      parts.set(file.name.toLowerCase(), decodeText(joined(chunks)));
    };
    file.start();
  });
  archive.register(UnzipInflate);

  try {
    for (let at = 0; at < bytes.length; at += SLICE) {
      archive.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
      if (seen.bytes > UNPACKED_MEGABYTES * MEGABYTE) {
        return problem(1, 'too-large', { limit: UNPACKED_MEGABYTES });
      }
    }
  } catch {
    return problem(1, 'broken-workbook', {});
  }
  return seen.unfinished > 0 ? problem(1, 'broken-workbook', {}) : parts;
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
