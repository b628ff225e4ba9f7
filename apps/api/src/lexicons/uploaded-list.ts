import type { UploadedLexicon } from '@istaka/contracts';
import {
  DROP_REASONS,
  createLexicon,
  decodeText,
  reportOnWordList,
  type DroppedEntry,
  type WordListFailure,
} from '@istaka/lexicon';
import { changesFrom } from './lexicon-changes.js';
import { lexiconTextOf, type LexiconText } from './lexicon-text.js';

const LISTED_DROPS = 1000;
const QUOTED_LENGTH = 80;

function groupByReason(dropped: readonly DroppedEntry[]): UploadedLexicon['dropped'] {
  return DROP_REASONS.flatMap((reason) => {
    const all = dropped.filter((entry) => entry.reason === reason);
    const entries = all
      .slice(0, LISTED_DROPS)
      .map(({ entry, line }) => ({ entry: entry.slice(0, QUOTED_LENGTH), line }));
    return all.length > 0 ? [{ reason, count: all.length, entries }] : [];
  });
}

interface Upload {
  readonly bytes: Uint8Array;
  /** The version to compare the list with, if any. */
  readonly before: Pick<LexiconText, 'hash' | 'text'> | null;
}

type UploadedList =
  | {
      ok: true;
      lexicon: LexiconText;
      report: Omit<UploadedLexicon, 'hash' | 'wordCount' | 'repeat'>;
    }
  | WordListFailure;

export function readUploadedList({ bytes, before }: Upload): UploadedList {
  const list = reportOnWordList(decodeText(bytes));
  if (!list.ok) return list;
  const lexicon = createLexicon(list.words);
  const report = {
    dropped: groupByReason(list.dropped),
    repeatedEntries: list.repeats,
    annotated: list.annotated.map((lines) => ({
      ...lines,
      entry: lines.entry.slice(0, QUOTED_LENGTH),
    })),
    changes: before && changesFrom(before, lexicon),
  };
  return { ok: true, lexicon: lexiconTextOf(lexicon), report };
}
