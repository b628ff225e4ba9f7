import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './board.module.css';

export function KeyboardHelp(): ReactNode {
  const t = useTranslations('board');
  return (
    <small className={`muted wide-only ${styles.keys}`}>
      {t.rich('keys', { k: (key) => <kbd>{key}</kbd> })}
    </small>
  );
}
