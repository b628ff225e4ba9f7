'use client';

import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { imports, IMPORTS_PAGE } from './queries.js';
import { Period, StageBadge } from './summary.js';

const REFRESH_MS = 5_000;

export function ImportList(): ReactNode {
  const t = useTranslations('imports');
  const format = useFormatter();
  return (
    <Card title={t('list.title')} flush>
      <Paged list={useList(imports, { refetchInterval: REFRESH_MS })} empty={t('list.none')}>
        {(items) => (
          <Table
            label={t('list.title')}
            items={items}
            keyOf={({ id }) => id}
            columns={[
              {
                header: t('list.uploaded'),
                cell: ({ id, createdAt }) => (
                  <Link href={`${IMPORTS_PAGE}/${id}`}>
                    <Time value={createdAt} />
                  </Link>
                ),
              },
              { header: t('period'), wideOnly: true, cell: (upload) => <Period {...upload} /> },
              { header: t('added'), numeric: true, cell: ({ added }) => format.number(added) },
              {
                header: t('list.stage'),
                numeric: true,
                cell: ({ stage }) => <StageBadge stage={stage} />,
              },
            ]}
          />
        )}
      </Paged>
    </Card>
  );
}
