import type { Player } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';
import { PlayerLink } from './player-link.js';

export function Chosen({ player }: { player: Player | undefined }): ReactNode {
  const t = useTranslations();
  if (!player) return null;
  const { playerId, displayName, rating, games, club, hasAccount } = player;
  return (
    <p>
      <PlayerLink id={playerId} name={displayName} />{' '}
      {hasAccount && <Badge tone="info">{t('ui.merge.hasAccount')}</Badge>}
      <br />
      <small className="muted">
        {t('ui.picker.standing', { rating: rating.toFixed(0), games })}
        {club && ` · ${club}`}
      </small>
    </p>
  );
}
