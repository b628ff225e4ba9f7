import type { GameStatus } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../../ui/notice.js';

const TONES: Partial<Record<GameStatus, Tone>> = {
  waiting: 'warning',
  playing: 'success',
  void: 'danger',
};

export function StatusBadge({ status }: { status: GameStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{useTranslations('games.status')(status)}</Badge>;
}
