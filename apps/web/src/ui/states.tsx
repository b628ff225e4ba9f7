import type { UseQueryResult } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ListResult } from '../api/hooks.js';
import { Button } from './button.js';
import { ErrorNotice, Notice } from './notice.js';
import styles from './states.module.css';

export function Loading({ label }: { label?: string }): ReactNode {
  const t = useTranslations('ui');
  return (
    <div className={styles.state} role="status">
      <span className={styles.tiles} aria-hidden>
        <i />
        <i />
        <i />
      </span>
      {label ?? t('loading')}
    </div>
  );
}

export function Empty({
  action,
  children,
}: {
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.state}>
      <p>{children}</p>
      {action}
    </div>
  );
}

export function Failed({ error, retry }: { error: unknown; retry: () => unknown }): ReactNode {
  const t = useTranslations('ui');
  return (
    <div className={styles.failed}>
      <ErrorNotice
        error={error}
        action={
          <Button size="small" onClick={() => retry()}>
            {t('retry')}
          </Button>
        }
      />
    </div>
  );
}

/** The loading and error states of `useResource`. */
export function Loaded<Value>({
  query,
  warnsWhenStale,
  children,
}: {
  query: UseQueryResult<Value>;
  /** For what is polled: shows a failure above the last answer, which must not pass for current. */
  warnsWhenStale?: boolean;
  children: (value: Value) => ReactNode;
}): ReactNode {
  if (query.data === undefined)
    return query.error ? <Failed error={query.error} retry={query.refetch} /> : <Loading />;
  return (
    <>
      {warnsWhenStale && query.error && <Stale />}
      {children(query.data)}
    </>
  );
}

function Stale(): ReactNode {
  const t = useTranslations('ui');
  return (
    <div className={`${styles.stale} screen-only`}>
      <Notice tone="warning">{t('stale')}</Notice>
    </div>
  );
}

interface PagedProps<Item> {
  list: ListResult<Item>;
  empty: ReactNode;
  /** Leaves out the button for more, as in a preview. */
  firstPageOnly?: boolean;
  children: (items: readonly Item[]) => ReactNode;
}

/** The loading, empty and error states of `useList`, and its button for more. */
export function Paged<Item>({ list, empty, firstPageOnly, children }: PagedProps<Item>): ReactNode {
  const t = useTranslations('ui');
  const failed = list.error && <Failed error={list.error} retry={list.refetch} />;
  if (!list.data) return failed || <Loading />;
  return (
    <div aria-busy={list.isPlaceholderData} className={styles.list}>
      {list.data.length > 0 ? children(list.data) : <Empty>{empty}</Empty>}
      {failed}
      {list.hasNextPage && !firstPageOnly && (
        <div className={styles.more}>
          <Button busy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
            {t('more')}
          </Button>
        </div>
      )}
    </div>
  );
}
