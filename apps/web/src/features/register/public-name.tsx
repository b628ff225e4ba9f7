import type { PlayerDetails } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.js';

/** What the public sees of a masked name, and why, where nobody asked for the mask. */
export function PublicName({ details }: { details: PlayerDetails }): ReactNode {
  const t = useTranslations('register');
  const { masked, wantsMask, publicName } = details;
  return (
    masked && (
      <Notice>
        {t('publicName', { name: publicName })} {!wantsMask && t('minor')}
      </Notice>
    )
  );
}
