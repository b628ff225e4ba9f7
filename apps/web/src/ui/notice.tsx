import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { failureOf } from '../api/failure.js';
import { useFailureText } from '../i18n/use-failure-text.js';
import styles from './notice.module.css';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };
export type Tone = keyof typeof ICONS;

export function Notice({
  tone = 'info',
  urgent = tone === 'danger',
  action,
  children,
}: {
  tone?: Tone;
  /** A screen reader says it at once. */
  urgent?: boolean;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={styles.notice} data-tone={tone} role={urgent ? 'alert' : 'status'}>
      <Icon />
      <div className={styles.text}>{children}</div>
      {action}
    </div>
  );
}

/** Words the error of a query or an action, and shows nothing while there is none. */
export function ErrorNotice({ error, action }: { error: unknown; action?: ReactNode }): ReactNode {
  const textOf = useFailureText();
  return error ? (
    <Notice tone="danger" action={action}>
      {textOf(failureOf(error))}
    </Notice>
  ) : null;
}

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={styles.badge} data-tone={tone}>
      {children}
    </span>
  );
}
