'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { Subline } from '../../ui/subline.js';
import { Table } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { hasRole, useAccount } from '../accounts/index.js';
import { NewList } from './new-list.js';
import { listPath, ratingLists } from './queries.js';
import { Rules } from './wording.js';

export function ListIndex({ today }: { today: string }): ReactNode {
  const t = useTranslations('ratingLists');
  const lists = useList(ratingLists);
  const publishes = hasRole(useAccount(), 'admin');
  return (
    <>
      <Card flush>
        <Paged list={lists} empty={t('none')}>
          {(items) => (
            <Table
              label={t('title')}
              items={items}
              keyOf={({ id }) => id}
              columns={[
                {
                  header: t('list'),
                  cell: ({ id, name, rules }) => (
                    <>
                      <Link href={listPath(id)}>{name}</Link>
                      <Subline>
                        <Rules {...rules} />
                      </Subline>
                    </>
                  ),
                },
                { header: t('day'), numeric: true, cell: ({ asOf }) => <Time value={asOf} /> },
                { header: t('players'), numeric: true, wideOnly: true, cell: (row) => row.players },
              ]}
            />
          )}
        </Paged>
      </Card>
      {publishes && <NewList today={today} />}
    </>
  );
}
