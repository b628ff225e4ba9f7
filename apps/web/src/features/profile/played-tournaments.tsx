'use client';

import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { Subline } from '../../ui/subline.js';
import { Table } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { Change } from '../rankings/index.js';
import { tournamentPath } from '../tournaments/index.js';
import { tournamentsOf } from './queries.js';

export function PlayedTournaments({ playerId }: { playerId: string }): ReactNode {
  const t = useTranslations('players');
  const format = useFormatter();
  return (
    <Paged list={useList(tournamentsOf(playerId))} empty={t('tournaments.none')}>
      {(items) => (
        <Table
          label={t('tournaments.title')}
          items={items}
          keyOf={({ id, entrant }) => `${id} ${entrant}`}
          columns={[
            {
              header: t('tournaments.name'),
              cell: ({ id, entrant, name, startsOn }) => (
                <>
                  <Link href={`${tournamentPath(id)}/entrants/${entrant}`} className="quiet-link">
                    {name}
                  </Link>
                  <Subline>
                    <Time value={startsOn} />
                  </Subline>
                </>
              ),
            },
            { header: t('rank'), numeric: true, cell: ({ rank }) => rank ?? '—' },
            {
              header: t('tournaments.record'),
              numeric: true,
              cell: ({ wins, losses }) => `${format.number(wins)}–${format.number(losses)}`,
            },
            {
              header: t('rivals.spread'),
              numeric: true,
              cell: ({ spread }) => <Change value={spread} />,
            },
          ]}
        />
      )}
    </Paged>
  );
}
