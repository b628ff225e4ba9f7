import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Card, Columns, Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { tournamentPath } from '../tournaments/index.js';
import { useDeskAction, useTournament } from './context.js';
import { DeskError } from './desk-error.js';
import { ExportCard } from './export-card.js';
import { LooseEnds, TableLinks, UnplayedRounds } from './loose-ends.js';
import { UndecidedPlayoffs } from './playoff-notes.js';

const STEPS = {
  planned: 'cancellation',
  running: 'finish',
  finished: 'reopen',
  cancelled: 'reopen',
} as const;
type Step = (typeof STEPS)[keyof typeof STEPS];

export function FinishTab(): ReactNode {
  const t = useTranslations('desk.finish');
  const { id, status, openDisputes, may } = useTournament();
  const isOver = status === 'finished' || status === 'cancelled';
  const [isAsking, setAsking] = useState(false);
  const act = useDeskAction(
    (api, step: Step, path) => api.post(`/tournaments/{id}/${step}`, { path }),
    () => setAsking(false),
  );
  const step = STEPS[status];
  const press = (): void => {
    act.reset();
    if (step === 'reopen') act.mutate(step);
    else setAsking(true);
  };
  return (
    <Columns>
      <Card title={t('title')}>
        {isOver ? <Notice tone="success">{t(status)}</Notice> : <p>{t('hint')}</p>}
        {!isOver && <UnplayedRounds />}
        <UndecidedPlayoffs />
        <TableLinks kind="missing" />
        <TableLinks kind="contested" />
        {openDisputes.map((dispute, at) => (
          <Link key={dispute} href={`/disputes/${dispute}`}>
            {t('dispute', { order: at + 1 })}
          </Link>
        ))}
        {!isAsking && <DeskError error={act.error} />}
        <Row>
          {may.direct && (
            <Button
              variant={step === 'finish' ? 'primary' : 'secondary'}
              busy={act.isPending}
              onClick={press}
            >
              {t(step)}
            </Button>
          )}
          <ButtonLink href={tournamentPath(id)}>{t('standings')}</ButtonLink>
        </Row>
      </Card>
      <ExportCard />
      {isAsking && step !== 'reopen' && (
        <ConfirmDialog
          title={t(step)}
          confirmLabel={t(step)}
          busy={act.isPending}
          onConfirm={() => act.mutate(step)}
          onClose={() => setAsking(false)}
        >
          <p>{t(`about.${step}`)}</p>
          {step === 'finish' && <LooseEnds />}
          <DeskError error={act.error} />
        </ConfirmDialog>
      )}
    </Columns>
  );
}
