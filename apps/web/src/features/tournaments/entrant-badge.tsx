import type { TournamentEntrant } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';

const TONES = { registered: undefined, 'checked-in': 'success', withdrawn: 'warning' } as const;

export function EntrantBadge({ entrant }: { entrant: TournamentEntrant }): ReactNode {
  const t = useTranslations('tournaments');
  const { status, disqualification } = entrant;
  if (disqualification) return <Badge tone="danger">{t('disqualified.mark')}</Badge>;
  return <Badge tone={TONES[status]}>{t(`entrantStatus.${status}`)}</Badge>;
}
