'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import cards from '../../ui/card-grid.module.css';
import { Link } from '../../ui/link.js';
import { Badge } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { tournamentPath, tournaments, StatusBadge } from '../tournaments/index.js';
import styles from './hall.module.css';

export function TournamentList(): ReactNode {
  const t = useTranslations();
  return (
    <Paged list={useList(tournaments())} empty={t('hall.list.empty')}>
      {(items) => (
        <ul className={cards.grid}>
          {items.map((each) => (
            <li key={each.id}>
              <Link href={tournamentPath(each.id)} className={cards.card}>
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
                  {each.status === 'running' && each.roundsPaired > each.roundsPlanned && (
                    <Badge>{t('playoff.title')}</Badge>
                  )}
                  <small>
                    {t('hall.list.size', {
                      entrants: each.entrants,
                      paired: Math.min(each.roundsPaired, each.roundsPlanned),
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
