'use client';

import { Menu as MenuIcon, Search, Settings2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useSameVisitor, useSession } from '../features/accounts/index.js';
import { InboxLink } from '../features/inbox/index.js';
import { Link } from '../ui/link.js';
import { AccountMenu } from './account-menu.js';
import styles from './header.module.css';
import { Menu } from './menu.js';
import { entriesFor, entryAt } from './navigation.js';
import { PreferenceSwitches } from './preference-switches.js';
import type { Theme } from './preferences.js';

export function Header({ theme, brand }: { theme: Theme; brand: ReactNode }): ReactNode {
  const t = useTranslations();
  const current = entryAt(usePathname());
  const session = useSession();
  useSameVisitor();
  const links = entriesFor(session, 'main').map((entry) => (
    <Link key={entry.href} href={entry.href} aria-current={entry === current ? 'page' : undefined}>
      {t(`navigation.${entry.label}`)}
    </Link>
  ));
  return (
    <header className={styles.header}>
      <a href="#content" className={styles.skip}>
        {t('shell.skip')}
      </a>
      <div className={styles.bar}>
        <Link href="/" className={styles.brand}>
          {brand}
        </Link>
        <nav aria-label={t('shell.menu')} className={styles.wide}>
          {links}
        </nav>
        <div className={styles.menus}>
          <Link href="/search" className={styles.opener} aria-label={t('shell.search')}>
            <Search />
          </Link>
          {session?.account && <InboxLink />}
          <AccountMenu />
          <Menu label={t('shell.preferences')} face={<Settings2 />}>
            <PreferenceSwitches theme={theme} />
          </Menu>
          <nav aria-label={t('shell.menu')} className={styles.narrow}>
            <Menu label={t('shell.menu')} face={<MenuIcon />}>
              {links}
            </Menu>
          </nav>
        </div>
      </div>
    </header>
  );
}
