import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { resource } from '../../api/resource.js';
import styles from '../../ui/bullets.module.css';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { listPath } from '../rating-lists/index.js';
import { useEntrantName, useTournament } from './context.js';

const REASONS = ['not-listed', 'merged', 'outdated', 'typed'] as const;

/** Names the list that seeds the tournament, and whoever does not simply have its rating. */
export function SeedingNotes(): ReactNode {
  const t = useTranslations('desk.seeding');
  const name = useEntrantName();
  const { id } = useTournament();
  return (
    <Loaded query={useResource(resource('/tournaments/{id}/seeding', { path: { id } }))}>
      {({ list, exceptions }) =>
        list && (
          <Notice>
            {t.rich('from', { list: () => <Link href={listPath(list.id)}>{list.name}</Link> })}
            {exceptions.length > 0 && (
              <ul className={styles.list}>
                {REASONS.map((reason) => {
                  const those = exceptions.filter((each) => each.reason === reason);
                  const names = those.map(({ entrant }) => name(entrant)).join(', ');
                  return names && <li key={reason}>{t(reason, { names })}</li>;
                })}
              </ul>
            )}
          </Notice>
        )
      }
    </Loaded>
  );
}
