import type { Names } from '@istaka/contracts';
import type { GameSettings } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { nameOf } from '../players/index.js';

/** A game's settings in words, for `Facts`. Needs the `rules` messages. */
export function useRuleFacts(
  rules: GameSettings,
  names: Names,
): { label: string; value: string }[] {
  const t = useTranslations('rules');
  const { ending, challenge, clock, starter, exchangeMinimum, stalemate, outBonus, disputeHours } =
    rules;
  return [
    { label: t('ending.label'), value: t(`ending.hints.${ending}`) },
    { label: t('challenge.label'), value: t(`challenge.hints.${challenge}`) },
    { label: t('clock.label'), value: clock ? t('clock.summary', { ...clock }) : t('clock.none') },
    {
      label: t('starter.label'),
      value: starter === 'draw' ? t('starter.draw') : nameOf(names, starter),
    },
    {
      label: t('exchangeMinimum.short'),
      value: t('exchangeMinimum.summary', { count: exchangeMinimum }),
    },
    { label: t('stalemate.label'), value: t(`stalemate.names.${stalemate}`) },
    { label: t('outBonus.label'), value: t(`outBonus.names.${outBonus}`) },
    { label: t('disputeHours.short'), value: t('disputeHours.summary', { hours: disputeHours }) },
  ];
}
