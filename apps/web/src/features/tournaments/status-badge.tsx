import type { ListedTournament } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';

const TONES = {
  planned: 'info',
  running: 'success',
  finished: undefined,
  cancelled: 'warning',
} as const;

export function StatusBadge({ status }: Pick<ListedTournament, 'status'>): ReactNode {
  return <Badge tone={TONES[status]}>{useTranslations('tournaments.status')(status)}</Badge>;
}
