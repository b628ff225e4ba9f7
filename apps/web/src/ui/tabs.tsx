'use client';

import { usePathname } from 'next/navigation';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Link } from './link.js';
import styles from './tabs.module.css';

export interface Tab {
  readonly id: string;
  readonly label: ReactNode;
  readonly content: ReactNode;
}

/** Panels within a page. Only the chosen one is mounted. */
export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): ReactNode {
  const prefix = useId();
  const [chosenId, choose] = useState<string>();
  const chosen = tabs.find(({ id }) => id === chosenId) ?? tabs[0];
  if (!chosen) return null;

  const moveByArrow = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(chosen);
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const next = target === undefined ? undefined : tabs.at(target % tabs.length);
    if (!next) return;
    event.preventDefault();
    choose(next.id);
    document.getElementById(prefix + next.id)?.focus();
  };
  return (
    <div>
      <div role="tablist" aria-label={label} className={styles.tabs} onKeyDown={moveByArrow}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            aria-selected={tab === chosen}
            aria-controls={prefix}
            tabIndex={tab === chosen ? 0 : -1}
            onClick={() => choose(tab.id)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div key={chosen.id} id={prefix} role="tabpanel" aria-labelledby={prefix + chosen.id}>
        {chosen.content}
      </div>
    </div>
  );
}

/** Sibling pages, which look like tabs. */
export function LinkTabs({
  label,
  links,
}: {
  label: string;
  links: readonly { href: string; label: ReactNode }[];
}): ReactNode {
  const path = usePathname();
  const bar = useRef<HTMLElement>(null);
  // On a phone the current tab may lie beyond the edge.
  useEffect(() => {
    const current = bar.current?.querySelector('[aria-current]');
    if (current)
      bar.current?.scrollBy(current.getBoundingClientRect().right - innerWidth * 0.75, 0);
  }, [path]);
  return (
    <nav ref={bar} aria-label={label} className={styles.tabs}>
      {links.map((link) => (
        <Link
          key={link.href}
          href={link.href}
          aria-current={link.href.split('?')[0] === path ? 'page' : undefined}
        >
          {link.label}
        </Link>
      ))}
    </nav>
  );
}
