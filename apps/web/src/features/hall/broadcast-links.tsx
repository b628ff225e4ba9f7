import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { broadcastPath, useTableTitle } from '../tournaments/index.js';
import { useShown } from './context.js';

export function BroadcastLinks(): ReactNode {
  const t = useTranslations('liveTables.broadcast');
  const { tournament } = useShown();
  const titleOf = useTableTitle(tournament);
  const { id, status, broadcasts } = tournament;
  if (status !== 'running' || broadcasts.length === 0) return null;
  return (
    <Notice>
      {t('on')}
      {broadcasts.map((at) => (
        <p key={titleOf(at)}>
          <Link href={broadcastPath(id, at)}>{titleOf(at)}</Link>
        </p>
      ))}
    </Notice>
  );
}
