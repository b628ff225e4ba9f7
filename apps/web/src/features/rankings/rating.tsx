import type { ESTABLISHED_GAMES } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './rankings.module.css';

// Spelt out, because importing the value would bring zod with it.
export const ESTABLISHED: typeof ESTABLISHED_GAMES = 10;

export function Rating({ value, provisional }: { value: number; provisional: boolean }): ReactNode {
  const t = useTranslations('rankings');
  return (
    <span className={styles.rating}>
      {Math.round(value)}
      {provisional && (
        <span role="img" aria-label={t('provisional')} title={t('provisional')}>
          ?
        </span>
      )}
    </span>
  );
}

/** A gain or a loss, with its sign and its colour. */
export function Change({ value, digits = 0 }: { value: number; digits?: number }): ReactNode {
  const rounded = Number(value.toFixed(digits));
  const text = useFormatter().number(rounded, {
    signDisplay: 'exceptZero',
    minimumFractionDigits: digits,
  });
  return (
    <span className={styles.change} data-sign={Math.sign(rounded)}>
      {text.replace('-', '−')}
    </span>
  );
}
