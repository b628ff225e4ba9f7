import type { ListedTournament } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';

export function UnlistedBadge({ unlisted }: Pick<ListedTournament, 'unlisted'>): ReactNode {
  const t = useTranslations('tournaments');
  return unlisted && <Badge tone="warning">{t('unlisted')}</Badge>;
}
