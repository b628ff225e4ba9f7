import type { ImportStage, ResultsImport } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Facts } from '../../ui/layout.js';
import { Badge, type Tone } from '../../ui/notice.js';
import { Time } from '../../ui/time.js';

const TONES: Partial<Record<ImportStage, Tone>> = {
  importing: 'warning',
  withdrawing: 'warning',
  done: 'success',
  withdrawn: 'danger',
};

export function StageBadge({ stage }: { stage: ImportStage }): ReactNode {
  return <Badge tone={TONES[stage]}>{useTranslations('imports.stage')(stage)}</Badge>;
}

export function Period({ firstDay, lastDay }: ResultsImport): ReactNode {
  if (!firstDay || !lastDay) return '—';
  if (firstDay === lastDay) return <Time value={firstDay} />;
  return (
    <>
      <Time value={firstDay} /> – <Time value={lastDay} />
    </>
  );
}

/** What the file holds. */
export function Summary({ upload }: { upload: ResultsImport }): ReactNode {
  const t = useTranslations('imports');
  const format = useFormatter();
  const counts = ['games', 'known', 'players', 'newPlayers'] as const;
  return (
    <>
      <Facts
        large
        items={counts.map((count) => ({ label: t(count), value: format.number(upload[count]) }))}
      />
      <p className="muted">
        {t('period')}: <Period {...upload} />.{' '}
        {upload.skipped > 0 && t('skipped', { count: upload.skipped })}
      </p>
    </>
  );
}
