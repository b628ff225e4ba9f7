import { Bell } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Link } from '../../ui/link.js';
import styles from './inbox.module.css';
import { inbox } from './queries.js';

const POLL_MS = 15_000;

/** The header's bell. Its polling keeps the inbox page current too. */
export function InboxLink(): ReactNode {
  const t = useTranslations('shell');
  const count = useResource(inbox, { refetchInterval: POLL_MS }).data?.unread ?? 0;
  const label = count > 0 ? t('inboxUnread', { count }) : t('inbox');
  return (
    <Link href="/inbox" className={styles.bell} aria-label={label} title={label}>
      <Bell />
      {count > 0 && <span className={styles.count}>{count}</span>}
    </Link>
  );
}
