import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.js';
import { useEntrantName, useTournament } from './context.js';

/** Warns of the entrants of an online tournament who could never join a game. */
export function WithoutAccount(): ReactNode {
  const t = useTranslations('desk.entrants');
  const name = useEntrantName();
  const { settings, entrants, status } = useTournament();
  const stuck = entrants.filter((each) => !each.hasAccount && each.status !== 'withdrawn');
  if (settings.mode !== 'online' || status === 'finished' || stuck.length === 0) return null;
  const names = stuck.map(({ number }) => name(number)).join(', ');
  return <Notice tone="warning">{t('withoutAccount', { names })}</Notice>;
}
