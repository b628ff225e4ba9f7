import type { UploadedLexicon } from '@istaka/contracts';
import {
  DROP_REASONS,
  createLexicon,
  decodeText,
  readWordList,
  type DroppedEntry,
} from '@istaka/lexicon';
import { unreadableFile, type Refusable } from '../platform/refusal.js';
import { versionOf, type Version } from './versions.js';

const LISTED_DROPS = 1000;

function groupByReason(dropped: readonly DroppedEntry[]): UploadedLexicon['dropped'] {
  return DROP_REASONS.flatMap((reason) => {
    const all = dropped.filter((entry) => entry.reason === reason);
    const entries = all
      .slice(0, LISTED_DROPS)
      .map(({ entry, line }) => ({ entry: entry.slice(0, 80), line }));
    return all.length > 0 ? [{ reason, count: all.length, entries }] : [];
  });
}

export function readUploadedList(
  file: Uint8Array,
): Refusable<Version & Pick<UploadedLexicon, 'dropped'>> {
  const list = readWordList(decodeText(file));
  if (!list.ok) return unreadableFile(list);
  return { ...versionOf(createLexicon(list.words)), dropped: groupByReason(list.dropped) };
}
