'use client';

import type { ListedTournament } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Link } from '../../ui/link.js';
import { Badge } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { tournamentPath, tournaments } from '../tournaments/queries.js';
import styles from './hall.module.css';

const TONES = {
  planned: 'info',
  running: 'success',
  finished: undefined,
  cancelled: 'warning',
} as const;

export function StatusBadge({ status }: Pick<ListedTournament, 'status'>): ReactNode {
  return <Badge tone={TONES[status]}>{useTranslations('tournaments.status')(status)}</Badge>;
}

export function TournamentList(): ReactNode {
  const t = useTranslations();
  return (
    <Paged list={useList(tournaments())} empty={t('hall.list.empty')}>
      {(items) => (
        <ul className={styles.tiles}>
          {items.map((each) => (
            <li key={each.id}>
              <Link href={tournamentPath(each.id)} className={styles.tile}>
                <h2>{each.name}</h2>
                <p className="muted">
                  <Time value={each.startsOn} /> ·{' '}
                  {each.venue ?? t(`tournaments.mode.${each.mode}`)}
                </p>
                <p className={styles.line}>
                  <StatusBadge status={each.status} />
                  {each.selfRegistration && each.status === 'planned' && (
                    <Badge tone="success">{t('hall.list.open')}</Badge>
                  )}
                  <small>
                    {t('hall.list.size', {
                      entrants: each.entrants,
                      paired: each.roundsPaired,
                      planned: each.roundsPlanned,
                    })}
                  </small>
                </p>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
