import type { Tournament } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import type { DeskTab } from './paths.js';

/** On every tab while the list can still be changed, and afterwards only among the settings. */
export function LexiconWarning({
  tournament,
  tab,
}: {
  tournament: Tournament;
  tab: DeskTab;
}): ReactNode {
  const t = useTranslations('desk.approximateLexicon');
  const { settings, approximateLexicon, status } = tournament;
  const canChange = status === 'planned';
  if (!settings.rated || !approximateLexicon || !(canChange || tab === 'settings')) return null;
  return (
    <Notice tone="warning">
      {t('text')}{' '}
      {canChange && t.rich('remedy', { link: (text) => <Link href="/lexicons">{text}</Link> })}
    </Notice>
  );
}
