import type { PlayerRatings } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card, Facts } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Time } from '../../ui/time.js';
import { ESTABLISHED, Rating } from '../rankings/index.js';

/** A player's rating in each pool, and the rating that they were given to start from. */
export function Pools({ ratings: { pools, initial } }: { ratings: PlayerRatings }): ReactNode {
  const t = useTranslations('rankings');
  if (pools.length === 0 && !initial) return null;
  const items = pools.map(({ pool, rating, games, rank }) => ({
    label: t(`pools.${pool}`),
    value: (
      <>
        <Link href={`/leaderboard?pool=${pool}`}>{t('inPool', { rank, games })}</Link>
        {' · '}
        <Rating value={rating} provisional={games < ESTABLISHED} />
      </>
    ),
  }));
  return (
    <Card title={t('byPool')}>
      {items.length > 0 && <Facts items={items} />}
      {initial && (
        <p className="muted">
          {t.rich('initialRating', {
            rating: String(initial.rating),
            day: () => <Time value={initial.givenAt} to="day" />,
          })}
          {initial.reason && ` ${t('initialReason', { reason: initial.reason })}`}
        </p>
      )}
    </Card>
  );
}
