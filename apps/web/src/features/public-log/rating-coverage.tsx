'use client';

import { ShieldCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Link } from '../../ui/link.js';
import type { LogQuestion } from './check-log.js';
import { LogAlarm } from './log-alarm.js';
import styles from './public-log.module.css';
import { logState } from './queries.js';
import { useLogCheck } from './use-log-check.js';

/** Says that a rating is covered by the log, once this browser has found its last game there. */
export function RatingCoverage({
  lastGame,
}: {
  lastGame: NonNullable<LogQuestion['game']>;
}): ReactNode {
  const t = useTranslations('publicLog');
  const check = useLogCheck({ game: lastGame });
  const { data: state } = useResource(logState);
  if (check.data && (check.data.conflict || !check.data.checkpoint))
    return <LogAlarm check={check} />;
  const isCovered = typeof check.data?.entry === 'number' && !state?.backFilling;
  const unchecked = check.error ? 'failed' : 'checking';
  return (
    <p className={styles.coverage} data-covered={isCovered} role="status">
      <ShieldCheck />
      <span>
        {t(`rating.${isCovered ? 'covered' : check.data ? 'waiting' : unchecked}`)}{' '}
        <Link href="/log">{t('rating.how')}</Link>
      </span>
    </p>
  );
}
