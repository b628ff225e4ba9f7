import type { SystemState } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Card, Facts, Row, Stack } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { ProgressBar } from '../../ui/progress-bar.js';
import { Time } from '../../ui/time.js';
import { systemState } from './queries.js';

function RebuildProgress({
  parts,
  partsDone,
}: NonNullable<SystemState['rebuildProgress']>): ReactNode {
  const t = useTranslations('system.projections');
  const percent = Math.floor((100 * partsDone) / parts);
  const words = partsDone < parts ? t('progress', { percent }) : t('lastStep');
  return (
    <Stack gap="small">
      <ProgressBar label={t('rebuild')} done={partsDone} total={parts} />
      <p>{words}</p>
    </Stack>
  );
}

export function Projections({
  projections: { games, outOfStep, countedAt, unsettled, ratingsPending },
  rebuild,
  rebuildProgress,
}: Pick<SystemState, 'projections' | 'rebuild' | 'rebuildProgress'>): ReactNode {
  const t = useTranslations('system.projections');
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const start = useAction((api) => api.post('/system/rebuild'), {
    refreshes: [systemState],
    onSuccess: close,
  });
  return (
    <Card title={t('title')}>
      <p className="muted">{t('about')}</p>
      <Facts
        items={[
          { label: t('games'), value: games },
          { label: t('outOfStep'), value: outOfStep },
          { label: t('unsettled'), value: unsettled },
          { label: t('ratings'), value: t(ratingsPending ? 'ratingsPending' : 'ratingsCurrent') },
        ]}
      />
      {countedAt && (
        <p className="muted">
          {t('counted')} <Time value={countedAt} to="second" />
        </p>
      )}
      {outOfStep > 0 && <Notice tone="warning">{t('needsRebuild')}</Notice>}
      {rebuild && !(rebuild.finishedAt && rebuildProgress) && (
        <Notice tone={rebuild.finishedAt ? 'success' : 'info'}>
          {t(rebuild.finishedAt ? 'finished' : 'running')}{' '}
          <Time value={rebuild.finishedAt ?? rebuild.requestedAt} to="second" />
        </Notice>
      )}
      {rebuildProgress && <RebuildProgress {...rebuildProgress} />}
      <Row>
        <Button onClick={() => setAsking(true)}>{t('rebuild')}</Button>
      </Row>
      {asking && (
        <ConfirmDialog
          title={t('rebuild')}
          confirmLabel={t('start')}
          busy={start.isPending}
          onConfirm={() => start.mutate()}
          onClose={close}
        >
          <p>{t('rebuilding')}</p>
          <ErrorNotice error={start.error} />
        </ConfirmDialog>
      )}
    </Card>
  );
}
