import type { Dispute } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Time } from '../../ui/time.js';
import { nameOf } from '../players/index.js';
import styles from './disputes.module.css';
import { disputePath } from './queries.js';
import { StageBadge } from './stage-badge.js';

export function DisputeList({ items }: { items: readonly Dispute[] }): ReactNode {
  const t = useTranslations('disputes');
  return (
    <ul className={styles.list}>
      {items.map((dispute) => {
        const { id, word, kind, players, names, rulings } = dispute;
        const text = rulings.length > 0 ? rulings.at(-1)?.reason : dispute.reason;
        return (
          <li key={id}>
            <Row justify="between">
              <Link href={disputePath(id)} className={word ? 'word' : undefined}>
                {word ?? t(`titles.${kind}`)}
              </Link>
              <StageBadge dispute={dispute} />
            </Row>
            {text && <p className={styles.excerpt}>{text}</p>}
            <small className="muted">
              {players.map((player) => nameOf(names, player)).join(' – ')} ·{' '}
              <Time value={dispute.openedAt} />
            </small>
          </li>
        );
      })}
    </ul>
  );
}
