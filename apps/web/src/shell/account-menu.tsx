'use client';

import { CircleUserRound } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { logInPath, returnPath, useLogOut, useSession } from '../features/accounts/index.js';
import { ButtonLink } from '../ui/button.js';
import { Link } from '../ui/link.js';
import { ErrorNotice } from '../ui/notice.js';
import styles from './header.module.css';
import { Menu } from './menu.js';
import { entriesFor } from './navigation.js';

export function AccountMenu(): ReactNode {
  const t = useTranslations();
  const session = useSession();
  const logOut = useLogOut();
  const path = returnPath(usePathname(), useSearchParams());
  // An outage must not look like having been logged out.
  if (!session) return null;
  const { account } = session;
  if (!account)
    return (
      <ButtonLink href={logInPath(path)} size="small">
        {t('shell.logIn')}
      </ButtonLink>
    );

  const face = (
    <>
      <CircleUserRound />
      <span className={styles.name}>{account.displayName}</span>
    </>
  );
  return (
    <Menu label={t('shell.account', { name: account.displayName })} face={face}>
      {account.guest ? (
        <>
          <Link href={logInPath(path, '/signup')}>{t('shell.signUp')}</Link>
          <Link href={logInPath(path)}>{t('shell.logIn')}</Link>
        </>
      ) : (
        <Link href={`/players/${account.playerId}`}>{t('shell.myPage')}</Link>
      )}
      <Link href={`/games?player=${account.playerId}`}>{t('shell.myGames')}</Link>
      {entriesFor(session, 'account').map(({ href, label }) => (
        <Link key={href} href={href}>
          {t(`navigation.${label}`)}
        </Link>
      ))}
      <button type="button" onClick={() => logOut.mutate()}>
        {t(account.guest ? 'shell.guest.logOut' : 'shell.logOut')}
      </button>
      <ErrorNotice error={logOut.error} />
    </Menu>
  );
}
