import type { ReactNode } from 'react';
import styles from './dialog-footer.module.css';

/** Stays in view while a long preview scrolls above it. */
export function DialogFooter({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.footer}>{children}</div>;
}
