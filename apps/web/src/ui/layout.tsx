import type { ReactNode } from 'react';
import styles from './layout.module.css';

interface Parent {
  children: ReactNode;
}

interface PageProps {
  title: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  width?: 'narrow' | 'medium' | 'wide';
  children?: ReactNode;
}

/** A page's heading, and its sections in a column. */
export function Page({ title, lead, actions, width = 'wide', children }: PageProps): ReactNode {
  return (
    <div className={styles.page} data-width={width}>
      <div className={styles.heading}>
        <div>
          <h1>{title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </div>
  );
}

/** `flush` lets a table or a list run to the card's edges. */
export function Card({
  title,
  actions,
  flush,
  children,
}: Parent & { title?: ReactNode; actions?: ReactNode; flush?: boolean }): ReactNode {
  return (
    <section className={styles.card}>
      {title && (
        <div className={styles.cardHeading}>
          <h2>{title}</h2>
          {actions && <Row>{actions}</Row>}
        </div>
      )}
      <div className={flush ? styles.flush : `${styles.stack} ${styles.cardBody}`}>{children}</div>
    </section>
  );
}

export function Stack({ gap, children }: Parent & { gap?: 'small' | 'large' }): ReactNode {
  return (
    <div className={styles.stack} data-gap={gap}>
      {children}
    </div>
  );
}

/** Side by side, wrapping when there is no room. */
export function Row({
  justify,
  children,
}: Parent & { justify?: 'end' | 'between' | 'center' }): ReactNode {
  return (
    <div className={styles.row} data-justify={justify}>
      {children}
    </div>
  );
}

/** As many equal columns as fit: `fields` are narrow, `cards` wide. */
export function Columns({
  of = 'cards',
  children,
}: Parent & { of?: 'fields' | 'cards' }): ReactNode {
  return (
    <div className={styles.columns} data-of={of}>
      {children}
    </div>
  );
}

/** `<li>` lines in a flush card, each with its text on the left and its actions on the right. */
export function Rows({ children }: Parent): ReactNode {
  return <ul className={styles.rows}>{children}</ul>;
}

export function Disclosure({ summary, children }: Parent & { summary: ReactNode }): ReactNode {
  return (
    <details className={styles.disclosure}>
      <summary>{summary}</summary>
      <div className={styles.stack}>{children}</div>
    </details>
  );
}

/** Labelled values: in lines, or as large figures side by side. */
export function Facts({
  items,
  large,
}: {
  items: readonly { label: string; value: ReactNode }[];
  large?: boolean;
}): ReactNode {
  return (
    <dl className={large ? styles.figures : styles.facts}>
      {items.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
