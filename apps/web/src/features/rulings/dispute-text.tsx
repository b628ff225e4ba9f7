import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './rulings.module.css';

/** What somebody wrote, or why it is not shown. */
export function DisputeText({ text, hidden }: { text: string | null; hidden: boolean }): ReactNode {
  const t = useTranslations('disputes');
  if (text === null) return <p className="muted">{t(hidden ? 'hidden' : 'erased')}</p>;
  return <p className={styles.text}>{text}</p>;
}
