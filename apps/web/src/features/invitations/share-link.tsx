'use client';

import { Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { CopyLink } from '../../ui/copy-link.js';

const neverChanges = () => () => undefined;

/** An invitation's link: to copy, and for the device's share sheet where it has one. */
export function ShareLink({ label, path }: { label: string; path: string }): ReactNode {
  const t = useTranslations('invitations');
  // Plain HTTP has none.
  const canShare = useSyncExternalStore(
    neverChanges,
    () => 'share' in navigator,
    () => false,
  );
  const share = (): void => {
    const invitation = { title: t('title'), text: t('shareText'), url: location.origin + path };
    // Closing the sheet is a failure too, and the link can still be copied.
    navigator.share(invitation).catch(() => undefined);
  };
  return (
    <>
      {canShare && (
        <Button variant="primary" onClick={share}>
          <Share2 />
          {t('share')}
        </Button>
      )}
      <CopyLink label={label} path={path} />
    </>
  );
}
