import type { ResultsImport } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Stack } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { ProgressBar } from '../../ui/progress-bar.js';
import { Loading } from '../../ui/states.js';

/** Whether the import will change without anyone's doing. */
export function isAtWork({ stage, ratingsPending }: ResultsImport): boolean {
  return (
    ['checking', 'importing', 'withdrawing'].includes(stage) ||
    (ratingsPending && stage !== 'previewed')
  );
}

export function Progress({ upload }: { upload: ResultsImport }): ReactNode {
  const t = useTranslations('imports');
  const { stage, progress: done } = upload;
  switch (stage) {
    case 'refused':
    case 'previewed':
      return null;
    case 'checking':
      return <Loading label={t('progress.checking')} />;
    case 'importing':
    case 'withdrawing': {
      const total = upload.games;
      return (
        <Stack gap="small">
          <ProgressBar label={t(`stage.${stage}`)} done={done} total={total} />
          <p>
            <strong>{t('progress.count', { done, total })}</strong>{' '}
            <span className="muted">· {t('progress.mayLeave')}</span>
          </p>
        </Stack>
      );
    }
    case 'done':
    case 'withdrawn':
      if (upload.ratingsPending) return <Notice>{t('progress.ratingsPending')}</Notice>;
      return (
        <Notice
          tone="success"
          action={<Link href="/leaderboard">{t('progress.leaderboard')}</Link>}
        >
          {t(`progress.${stage}`)} {upload.kept > 0 && t('progress.kept', { count: upload.kept })}
        </Notice>
      );
  }
}
