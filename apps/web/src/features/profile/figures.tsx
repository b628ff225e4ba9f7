import { ESTABLISHED_GAMES, type Player, type PlayerStatistics } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card, Facts } from '../../ui/layout.js';
import { Rating } from '../rankings/index.js';

/** A figure that the player does not have yet is left out. */
export function Figures({
  player,
  statistics,
}: {
  player: Player;
  statistics: PlayerStatistics;
}): ReactNode {
  const t = useTranslations('players');
  const format = useFormatter();
  const { rank, winRate, averageScore, bestGames } = statistics;
  const items = [
    {
      label: t('rating'),
      value: <Rating value={player.rating} provisional={player.games < ESTABLISHED_GAMES} />,
    },
    { label: t('rank'), value: rank },
    { label: t('ratedGames'), value: format.number(player.games) },
    {
      label: t('winRate'),
      value: winRate === null ? null : format.number(winRate, { style: 'percent' }),
    },
    { label: t('averageScore'), value: averageScore === null ? null : Math.round(averageScore) },
    { label: t('bestScore'), value: bestGames[0]?.score ?? null },
  ];
  return (
    <Card>
      <Facts large items={items.filter(({ value }) => value !== null)} />
    </Card>
  );
}
