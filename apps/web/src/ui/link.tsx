'use client';

import NextLink, { useLinkStatus } from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import styles from './states.module.css';

function Progress(): ReactNode {
  return useLinkStatus().pending && <span className={styles.progress} />;
}

/** Pages are rendered on request, so fetching every link ahead would only load the server. */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <Progress />
    </NextLink>
  );
}
