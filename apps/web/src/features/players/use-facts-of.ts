import type { MergedPlayer, Player } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { dotted, marksOf } from './namesakes.js';

/** Words what tells a player from a namesake: number, club, and how much they have played. */
export function useFactsOf(): (player: Player | MergedPlayer) => string {
  const t = useTranslations('ui');
  return (player) =>
    dotted(
      marksOf(player),
      'rating' in player
        ? t('picker.standing', { rating: player.rating.toFixed(0), games: player.games })
        : t('merge.holds', { games: player.games, tournaments: player.tournaments }),
    );
}
