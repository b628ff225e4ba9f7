import type { Home } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card } from '../../ui/layout.js';
import { Empty } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { useAccount } from '../accounts/index.js';
import { namesApart, PlayerLink } from '../players/index.js';
import { Section } from './section.js';

/** The top of the official list, or of the leaderboard while no list is published. */
export function TopPlayers({ list, top }: Home): ReactNode {
  const t = useTranslations('home');
  const me = useAccount()?.playerId;
  const nameApart = namesApart(top);
  const title = t(list ? 'officialList' : 'liveRanking');
  const more = list
    ? { href: `/rating-lists/${list.id}`, label: t('wholeList') }
    : { href: '/leaderboard', label: t('wholeLeaderboard') };
  if (top.length === 0)
    return (
      <Section title={title} more={more}>
        <Empty>{t('nobodyRated')}</Empty>
      </Section>
    );
  return (
    <Section title={title} more={more}>
      <Card flush>
        <Table
          label={title}
          items={top}
          keyOf={(_, at) => at}
          highlights={({ playerId }) => playerId === me}
          columns={[
            { header: t('rank'), numeric: true, cell: ({ rank }) => rank },
            {
              header: t('player'),
              cell: (row) => <PlayerLink id={row.playerId} name={nameApart(row)} />,
            },
            { header: t('rating'), numeric: true, cell: ({ rating }) => Math.round(rating) },
          ]}
        />
      </Card>
      <small className="muted">
        {list ? (
          <>
            {list.name} · <Time value={list.asOf} />
          </>
        ) : (
          t('noList')
        )}
      </small>
    </Section>
  );
}
