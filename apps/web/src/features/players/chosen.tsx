import type { MergedPlayer, Player } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice.js';
import { Subline } from '../../ui/subline.js';
import { MaskedBadge } from './masked-badge.js';
import { PlayerLink } from './player-link.js';
import { useFactsOf } from './use-facts-of.js';

/** A player with all that an official knows them by. */
export function Chosen({ player }: { player: Player | MergedPlayer | undefined }): ReactNode {
  const t = useTranslations('ui.merge');
  const factsOf = useFactsOf();
  if (!player) return null;
  return (
    <p>
      <PlayerLink id={player.playerId} name={player.displayName} />{' '}
      {player.hasAccount && <Badge tone="info">{t('hasAccount')}</Badge>}{' '}
      {player.masked && <MaskedBadge />}
      <Subline>{factsOf(player)}</Subline>
    </p>
  );
}
