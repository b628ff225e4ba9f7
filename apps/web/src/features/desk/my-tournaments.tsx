'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { tournaments, StatusBadge, UnlistedBadge } from '../tournaments/index.js';
import { deskPath } from './paths.js';

export function MyTournaments(): ReactNode {
  const t = useTranslations('desk');
  const words = useTranslations('tournaments');
  const list = useList(tournaments({ mine: true }), { staleTime: 2_000 });
  return (
    <Card flush>
      <Paged list={list} empty={t('list.none')}>
        {(items) => (
          <Table
            label={t('list.title')}
            items={items}
            keyOf={({ id }) => id}
            columns={[
              {
                header: t('settings.name'),
                cell: ({ id, name }) => <Link href={deskPath(id)}>{name}</Link>,
              },
              {
                header: t('settings.date'),
                wideOnly: true,
                cell: ({ startsOn }) => <Time value={startsOn} />,
              },
              {
                header: t('status'),
                cell: ({ status, unlisted }) => (
                  <>
                    <StatusBadge status={status} /> <UnlistedBadge unlisted={unlisted} />
                  </>
                ),
              },
              {
                header: t('tabs.entrants'),
                numeric: true,
                wideOnly: true,
                cell: ({ entrants }) => entrants,
              },
              {
                header: words('round'),
                numeric: true,
                cell: (each) =>
                  `${Math.min(each.roundsPaired, each.roundsPlanned)} / ${each.roundsPlanned}`,
              },
            ]}
          />
        )}
      </Paged>
    </Card>
  );
}
