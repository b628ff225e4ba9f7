import type { SystemState } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Card, Facts, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { Time } from '../../ui/time.js';
import { systemState } from './queries.js';

export function Projections({
  projections: { games, outOfStep, unsettled, ratingsPending },
  rebuild,
}: Pick<SystemState, 'projections' | 'rebuild'>): ReactNode {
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
      {outOfStep > 0 && <Notice tone="warning">{t('needsRebuild')}</Notice>}
      {rebuild && (
        <Notice tone={rebuild.finishedAt ? 'success' : 'info'}>
          {t(rebuild.finishedAt ? 'finished' : 'running')}{' '}
          <Time value={rebuild.finishedAt ?? rebuild.requestedAt} to="second" />
        </Notice>
      )}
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
