import { SQUARE_PATTERN, type Board, type ScoredPlay, type SheetEntry } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { positionOf } from '../replay/index.js';

interface EntrySummaryProps {
  entry: SheetEntry;
  /** With these, a play is told by its whole word, and without them tile by tile. */
  before?: Board;
  play?: ScoredPlay | null;
}

export function EntrySummary({ entry, before, play }: EntrySummaryProps): ReactNode {
  const t = useTranslations('sheets.entries');
  switch (entry.kind) {
    case 'play': {
      const word = play?.words[0]?.word;
      if (before && word && entry.tiles.every(({ square }) => SQUARE_PATTERN.test(square))) {
        return (
          <>
            {positionOf(before, entry.tiles)} <span className="word">{word}</span>
          </>
        );
      }
      return entry.tiles
        .map(({ square, letter, blank }) => `${square} ${blank ? '?' : ''}${letter}`)
        .join(', ');
    }
    case 'exchange':
      return `${t('exchange', { count: entry.count })} ${entry.exchanged.join('')}`.trim();
    case 'out-bonus':
    case 'rack-penalty':
      return t(entry.kind, { tiles: entry.tiles.join('') || '—' });
    case 'pass':
    case 'withdrawal':
    case 'challenge-bonus':
    case 'time-penalty':
      return t(entry.kind);
  }
}
