import type { ReactNode } from 'react';
import { Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import styles from './home.module.css';

export function Section({
  title,
  more,
  children,
}: {
  title: string;
  more?: { href: string; label: string };
  children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.section}>
      <Row justify="between">
        <h2>{title}</h2>
        {more && <Link href={more.href}>{more.label}</Link>}
      </Row>
      {children}
    </section>
  );
}
