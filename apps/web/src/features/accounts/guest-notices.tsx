'use client';

import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { ButtonLink } from '../../ui/button.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { logInPath } from './next-path.js';
import { useAccount } from './session.js';

const LIMITS_OF_GUESTS = [
  'members-only',
  'guest-unrated',
  'guest-game-limit',
  'guests-off',
  'too-many-guests',
];

/** Leads back to this page afterwards. */
export function SignUpLink(): ReactNode {
  const t = useTranslations('shell');
  return (
    <ButtonLink size="small" href={logInPath(usePathname(), '/signup')}>
      {t('signUp')}
    </ButtonLink>
  );
}

/** Tells a guest what signing up would give them here. Anyone else sees nothing. */
export function GuestNotice({ about }: { about: 'game' | 'limit' }): ReactNode {
  const t = useTranslations();
  if (!useAccount()?.guest) return null;
  return (
    <Notice action={<SignUpLink />}>
      {t(about === 'game' ? 'shell.guest.playing' : 'problems.members-only')}
    </Notice>
  );
}

/** An `ErrorNotice` that offers signing up where an account would have helped. */
export function RefusalNotice({ error }: { error: unknown }): ReactNode {
  const isLimit = LIMITS_OF_GUESTS.includes(failureOf(error).code);
  return <ErrorNotice error={error} action={isLimit && <SignUpLink />} />;
}
