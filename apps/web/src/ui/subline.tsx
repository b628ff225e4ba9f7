import type { ReactNode } from 'react';
import styles from './subline.module.css';

/** A quieter second line in a table's cell. */
export function Subline({
  narrowOnly,
  children,
}: {
  narrowOnly?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <small className={narrowOnly ? `${styles.subline} narrow-only` : styles.subline}>
      {children}
    </small>
  );
}
