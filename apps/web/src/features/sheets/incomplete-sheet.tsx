import type { SheetGaps } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.js';

/** Warns whoever is about to trust a sheet's computed totals. */
export function IncompleteSheet({ gaps }: { gaps: SheetGaps | null | undefined }): ReactNode {
  const t = useTranslations('sheets.gaps');
  if (!gaps) return null;
  const { unplayedTiles, lacksFinalRacks, skippedTurns } = gaps;
  const sentences = [
    unplayedTiles > 0 && t('unplayedTiles', { count: unplayedTiles }),
    lacksFinalRacks && t('lacksFinalRacks'),
    skippedTurns > 0 && t('skippedTurns', { count: skippedTurns }),
    t('effect'),
  ];
  return (
    <Notice tone="warning">
      <strong>{t('title')}</strong> {sentences.filter(Boolean).join(' ')}
    </Notice>
  );
}
