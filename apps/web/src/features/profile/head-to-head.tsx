'use client';

import type { HeadToHead } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { marksOf, PlayerLink } from '../players/index.js';
import { Change } from '../rankings/index.js';
import { headToHeadOf } from './queries.js';

export function HeadToHeadTable({ playerId }: { playerId: string }): ReactNode {
  const t = useTranslations('players.rivals');
  const counts = (['wins', 'ties', 'losses'] as const).map((outcome) => ({
    header: <abbr title={t(outcome)}>{t(`short.${outcome}`)}</abbr>,
    numeric: true,
    cell: (rival: HeadToHead) => rival[outcome],
  }));
  return (
    <Paged list={useList(headToHeadOf(playerId))} empty={t('none')}>
      {(rivals) => (
        <Table
          label={t('title')}
          items={rivals}
          keyOf={(rival) => rival.playerId}
          columns={[
            {
              header: t('opponent'),
              cell: (rival) => (
                <>
                  <PlayerLink id={rival.playerId} name={rival.displayName} />{' '}
                  <small className="muted">{marksOf(rival)}</small>
                </>
              ),
            },
            ...counts,
            { header: t('spread'), numeric: true, cell: ({ spread }) => <Change value={spread} /> },
          ]}
        />
      )}
    </Paged>
  );
}
