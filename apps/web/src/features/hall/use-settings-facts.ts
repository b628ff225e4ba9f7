import type { TournamentSettings } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import { useRuleFacts } from '../rules/index.js';
import { usePlayoffWords } from '../tournaments/index.js';
import { useFigures } from './use-figures.js';

interface Fact {
  label: string;
  value: string;
}

/** A tournament's settings in words. */
export function useFormatFacts(settings: TournamentSettings): Fact[] {
  const t = useTranslations('hall.format');
  const word = useTranslations('tournaments');
  const format = useFormatter();
  const figures = useFigures();
  const playoff = {
    label: useTranslations('playoff')('title'),
    value: usePlayoffWords().rules(settings.playoff),
  };
  const { rounds, gibson, tieBreaks } = settings;
  const award = (key: 'bye' | 'forfeitWin' | 'forfeitLoss'): Fact => ({
    label: t(key),
    value: t('award', { wins: settings[key].wins, spread: figures.spread(settings[key].spread) }),
  });
  const runs = rounds.flatMap(({ system }, at) => {
    if (rounds[at - 1]?.system === system) return [];
    const length = rounds.slice(at).findIndex((next) => next.system !== system);
    const last = length < 0 ? rounds.length : at + length;
    return [`${last > at + 1 ? `${at + 1}–${last}` : last}: ${word(`system.${system}`)}`];
  });
  const apart = rounds.flatMap(({ avoidClubmates }, at) => (avoidClubmates ? at + 1 : []));
  return [
    {
      label: t('startsOn'),
      value: format.dateTime(new Date(settings.startsOn), { dateStyle: 'long', timeZone: 'UTC' }),
    },
    { label: t('mode'), value: word(`mode.${settings.mode}`) },
    { label: t('rounds'), value: runs.join('; ') },
    { label: t('clubmates'), value: apart.join(', ') || t('none') },
    playoff,
    { label: t('tableSize'), value: String(settings.tableSize) },
    { label: t('rated'), value: t(settings.rated ? 'yes' : 'no') },
    award('bye'),
    award('forfeitWin'),
    award('forfeitLoss'),
    { label: t('spreadCap'), value: String(settings.spreadCap ?? t('none')) },
    {
      label: word('lostGameSpread.label'),
      value: word(`lostGameSpread.${settings.lostGameSpread ?? 'scores'}`),
    },
    { label: word('firstTables.label'), value: settings.firstTables?.join(', ') || '1' },
    {
      label: t('tieBreaks'),
      value: tieBreaks.map((each) => word(`tieBreak.${each}`)).join(', ') || t('none'),
    },
    { label: t('gibson'), value: gibson ? t('gibsonRule', gibson) : t('none') },
    { label: t('selfRegistration'), value: t(settings.selfRegistration ? 'yes' : 'no') },
    { label: t('lexicon'), value: settings.lexicon.slice(0, 12) },
  ];
}

/** The pairing names the starter, whatever the game's own setting says. */
export function useGameFacts({ game }: TournamentSettings): Fact[] {
  const starter = useTranslations('rules.starter')('label');
  return useRuleFacts(game, {}).filter(({ label }) => label !== starter);
}
