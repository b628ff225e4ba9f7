'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { nameOf } from '../players/index.js';
import { openSheets } from './queries.js';

export function OpenSheets(): ReactNode {
  const t = useTranslations('sheets.open');
  return (
    <Card title={t('title')} flush>
      <Paged list={useList(openSheets)} empty={t('none')}>
        {(games) => (
          <Table
            label={t('title')}
            items={games}
            keyOf={({ id }) => id}
            columns={[
              {
                header: t('game'),
                cell: ({ id, seats, names }) => (
                  <Link href={`/games/${id}/sheet`}>
                    {seats.map(({ playerId }) => nameOf(names, playerId)).join(' – ')}
                  </Link>
                ),
              },
              { header: t('opened'), cell: ({ createdAt }) => <Time value={createdAt} /> },
              { header: t('lines'), numeric: true, cell: ({ turns }) => turns },
            ]}
          />
        )}
      </Paged>
    </Card>
  );
}
