import type { ReactNode } from 'react';
import styles from './progress-bar.module.css';

interface Props {
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

export function ProgressBar({ label, done, total }: Props): ReactNode {
  return <progress className={styles.bar} aria-label={label} value={done} max={total} />;
}
