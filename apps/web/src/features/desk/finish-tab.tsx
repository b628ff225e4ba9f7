import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Card, Columns, Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { tournamentPath } from '../tournaments/index.js';
import { useDeskAction, useTournament } from './context.js';
import { DeskError } from './desk-error.js';
import { ExportCard } from './export-card.js';
import { deskPath } from './paths.js';
import { UndecidedPlayoffs } from './playoff-notes.js';

const STEPS = {
  planned: 'cancellation',
  running: 'finish',
  finished: 'reopen',
  cancelled: 'reopen',
} as const;
type Step = (typeof STEPS)[keyof typeof STEPS];

/** A link to each round that has tables of this kind. */
function TableLinks({ kind }: { readonly kind: 'missing' | 'contested' }): ReactNode {
  const t = useTranslations('desk.finish');
  const { id, divisions } = useTournament();
  return divisions.flatMap(({ number: division, name, rounds }) =>
    rounds
      .map((round) => ({ round: round.number, tables: round[`${kind}Tables`] }))
      .filter(({ tables }) => tables.length > 0)
      .map(({ round, tables }) => (
        <Link
          key={`${division} ${round}`}
          href={withParams(deskPath(id, 'results'), { division, round })}
        >
          {divisions.length > 1 && `${name} · `}
          {t(kind, { round, tables: tables.join(', ') })}
        </Link>
      )),
  );
}

export function FinishTab(): ReactNode {
  const t = useTranslations('desk.finish');
  const { id, status, divisions, settings, openDisputes, may } = useTournament();
  const isOver = status === 'finished' || status === 'cancelled';
  const act = useDeskAction((api, step: Step, path) =>
    api.post(`/tournaments/{id}/${step}`, { path }),
  );
  const step = STEPS[status];
  const unplayed =
    settings.rounds.length - Math.max(...divisions.map(({ rounds }) => rounds.length));
  return (
    <Columns>
      <Card title={t('title')}>
        {isOver ? <Notice tone="success">{t(status)}</Notice> : <p>{t('hint')}</p>}
        {!isOver && unplayed > 0 && (
          <Notice tone="warning">{t('unplayed', { count: unplayed })}</Notice>
        )}
        <UndecidedPlayoffs />
        <TableLinks kind="missing" />
        <TableLinks kind="contested" />
        {openDisputes.map((dispute, at) => (
          <Link key={dispute} href={`/disputes/${dispute}`}>
            {t('dispute', { order: at + 1 })}
          </Link>
        ))}
        <DeskError error={act.error} />
        <Row>
          {may.direct && (
            <Button
              variant={step === 'finish' ? 'primary' : 'secondary'}
              busy={act.isPending}
              onClick={() => act.mutate(step)}
            >
              {t(step)}
            </Button>
          )}
          <ButtonLink href={tournamentPath(id)}>{t('standings')}</ButtonLink>
        </Row>
      </Card>
      <ExportCard />
    </Columns>
  );
}
