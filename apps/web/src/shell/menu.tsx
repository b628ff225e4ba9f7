'use client';

import { useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './header.module.css';

/** A button of the header that opens a panel of links and switches. */
export function Menu({
  label,
  face,
  children,
}: {
  label: string;
  face: ReactNode;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const closeIfDone = ({ type, target }: Event): void => {
      if (!(target instanceof Element)) return;
      const followedLink = type === 'click' && target.closest('a');
      if (followedLink || !root.current?.contains(target)) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      button.current?.focus();
    };
    for (const type of ['pointerdown', 'focusin', 'click']) {
      document.addEventListener(type, closeIfDone, { signal });
    }
    document.addEventListener('keydown', closeOnEscape, { signal });
    return () => listening.abort();
  }, [open]);

  return (
    <div ref={root}>
      <button
        ref={button}
        type="button"
        className={styles.opener}
        aria-label={label}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {face}
      </button>
      <div className={styles.panel} hidden={!open}>
        {children}
      </div>
    </div>
  );
}
