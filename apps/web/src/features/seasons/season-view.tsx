'use client';

import type { Season } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Card, Page, Rows } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Badge } from '../../ui/notice.js';
import { Empty, Loaded } from '../../ui/states.js';
import { Table, type Column } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { useFigures } from '../hall/index.js';
import { PlayerLink, labelOf } from '../players/index.js';
import { StatusBadge, tournamentPath } from '../tournaments/index.js';
import { seasonById } from './queries.js';
import { SeasonForm } from './season-form.js';

type Player = Season['players'][number];

function Standings({ players, events }: Season): ReactNode {
  const t = useTranslations();
  const { count } = useFigures();
  if (players.length === 0) return <Empty>{t('seasons.noPlayers')}</Empty>;
  const isOver = events.every(({ status }) => status === 'finished' || status === 'cancelled');
  const named = (player: Player): ReactNode => (
    <>
      <PlayerLink id={player.playerId} name={labelOf(player)} />{' '}
      {player.qualifies === 'yes' && (
        <Badge tone="success">{t(`seasons.qualifies.${isOver ? 'yes' : 'leading'}`)}</Badge>
      )}
      {player.qualifies === 'tied' && <Badge tone="warning">{t('seasons.qualifies.tied')}</Badge>}
    </>
  );
  const pointsAt = (event: number): Column<Player> => ({
    header: <abbr title={t('seasons.event', { event })}>{event}</abbr>,
    numeric: true,
    wideOnly: true,
    cell: ({ results }) => {
      const result = results.find((each) => each.event === event);
      if (!result) return null;
      const place = t('seasons.result', result);
      if (result.counts) return <span title={place}>{count(result.points)}</span>;
      return (
        <s className="muted" title={`${place}, ${t('seasons.dropped')}`}>
          {count(result.points)}
        </s>
      );
    },
  });
  return (
    <Table
      label={t('seasons.standings')}
      items={players}
      keyOf={({ playerId }) => playerId}
      columns={[
        { header: t('tournaments.rank'), numeric: true, cell: ({ rank }) => rank },
        { header: t('tournaments.player'), cell: named },
        ...events.map((_, at) => pointsAt(at + 1)),
        {
          header: t('seasons.total'),
          numeric: true,
          cell: ({ points }) => <strong>{count(points)}</strong>,
        },
      ]}
    />
  );
}

function Events({ events }: Season): ReactNode {
  const t = useTranslations('seasons');
  if (events.length === 0) return <Empty>{t('noEvents')}</Empty>;
  return (
    <Rows>
      {events.map(({ tournamentId, name, startsOn, status, weight }, at) => (
        <li key={at}>
          <span>
            {at + 1}.{' '}
            {tournamentId ? <Link href={tournamentPath(tournamentId)}>{name}</Link> : t('unlisted')}{' '}
            {weight !== 1 && t('weighted', { weight })}
          </span>
          <span>
            <Time value={startsOn} /> <StatusBadge status={status} />
          </span>
        </li>
      ))}
    </Rows>
  );
}

export function SeasonView({ id }: { id: string }): ReactNode {
  const t = useTranslations('seasons');
  const rulesOf = ({ bestOf, qualifiers, minEvents }: Season): string =>
    [
      bestOf !== null && t('bestOf', { count: bestOf }),
      qualifiers > 0 && t('qualifiers', { count: qualifiers }),
      qualifiers > 0 && minEvents > 1 && t('minEvents', { count: minEvents }),
    ]
      .filter(Boolean)
      .join(' ');
  return (
    <Loaded query={useResource(seasonById(id))}>
      {(season) => (
        <Page title={season.name} lead={rulesOf(season)}>
          <Card flush title={t('standings')}>
            <Standings {...season} />
          </Card>
          <Card flush title={t('events')}>
            <Events {...season} />
          </Card>
          {season.mayChange && <SeasonForm season={season} />}
        </Page>
      )}
    </Loaded>
  );
}
