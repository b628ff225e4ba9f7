import type { UploadedLexicon } from '@istaka/contracts';
import {
  DROP_REASONS,
  createLexicon,
  decodeText,
  readWordList,
  type DroppedEntry,
} from '@istaka/lexicon';
import { lexiconTextOf, type LexiconText } from './lexicon-text.js';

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

type UploadedList =
  | ({ ok: true } & LexiconText & Pick<UploadedLexicon, 'dropped'>)
  | Extract<ReturnType<typeof readWordList>, { ok: false }>;

export function readUploadedList({ bytes }: { bytes: Uint8Array }): UploadedList {
  const list = readWordList(decodeText(bytes));
  if (!list.ok) return list;
  const text = lexiconTextOf(createLexicon(list.words));
  return { ok: true, ...text, dropped: groupByReason(list.dropped) };
}
