import type { ReactNode } from 'react';
import styles from './layout.module.css';

/** A browser refuses in silence if the field at fault is in a closed disclosure. */
function reveal(field: Element): void {
  const closed = field.closest<HTMLDetailsElement>('details:not([open])');
  if (!closed) return;
  closed.open = true;
  reveal(closed);
}

/** A column of fields. `onSubmit` gets the text of each named field. */
export function Form({
  onSubmit,
  children,
}: {
  onSubmit: (text: (name: string) => string) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <form
      // Submitted before the scripts have loaded, a GET would put a password in the address.
      method="post"
      className={styles.stack}
      onInvalid={({ target }) => reveal(target as Element)}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? ''));
      }}
    >
      {children}
    </form>
  );
}
