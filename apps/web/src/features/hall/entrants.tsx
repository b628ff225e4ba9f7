'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card, Row } from '../../ui/layout.js';
import { Empty } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { EntrantBadge } from '../tournaments/index.js';
import { clubColumn } from './club-column.js';
import { useShown } from './context.js';
import { EntrantLink } from './entrant-link.js';
import { DivisionPicker } from './pickers.js';
import { LeaveButton } from './registration.js';

export function Entrants(): ReactNode {
  const t = useTranslations();
  const { tournament, division, entrants } = useShown();
  const { me, status } = tournament;
  const field = tournament.entrants
    .filter((entrant) => entrant.division === division.number)
    .sort((a, b) => b.rating - a.rating);
  return (
    <>
      <Card
        flush
        title={t('hall.entrants.count', { count: field.length })}
        actions={<DivisionPicker />}
      >
        {field.length === 0 ? (
          <Empty>{t('hall.entrants.none')}</Empty>
        ) : (
          <Table
            label={t('hall.pages.entrants')}
            items={field}
            keyOf={({ number }) => number}
            highlights={({ number }) => number === me}
            columns={[
              { header: t('hall.short.number'), numeric: true, cell: ({ number }) => number },
              {
                header: t('tournaments.player'),
                cell: ({ number }) => <EntrantLink entrant={number} />,
              },
              ...clubColumn(t('tournaments.club'), field),
              {
                header: t('tournaments.rating'),
                numeric: true,
                cell: ({ rating }) => Math.round(rating),
              },
              {
                header: t('hall.entrants.status'),
                numeric: true,
                cell: (each) => <EntrantBadge entrant={each} />,
              },
            ]}
          />
        )}
      </Card>
      {status === 'running' && entrants.get(me ?? 0)?.status === 'checked-in' && (
        <Row justify="end">
          <LeaveButton />
        </Row>
      )}
    </>
  );
}
