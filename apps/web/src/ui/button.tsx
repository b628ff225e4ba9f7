import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { Link } from './link.js';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'regular';
}

function classOf({ variant = 'secondary', size }: Look): string {
  return `${styles.button} ${styles[variant]} ${size === 'small' ? styles.small : ''}`;
}

type ButtonProps = Look & Omit<ComponentProps<'button'>, 'className'> & { busy?: boolean };

/** A busy button ignores presses but keeps the focus, which a disabled one would lose. */
export function Button({ variant, size, busy, onClick, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classOf({ variant, size })}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactNode {
  return <Button aria-label={label} title={label} data-icon {...props} />;
}

type AnchorProps = Look & Omit<ComponentProps<'a'>, 'className'> & { href: string };

/** With `download`, it is a plain link to a file. */
export function ButtonLink({ variant, size, ...props }: AnchorProps): ReactNode {
  const Anchor = props.download ? 'a' : Link;
  return <Anchor className={classOf({ variant, size })} {...props} />;
}
