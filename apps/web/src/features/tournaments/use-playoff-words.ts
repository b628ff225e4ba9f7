import type { PlayoffSettings, RoundOfPlayoff, TournamentRound } from '@istaka/contracts';
import { useTranslations } from 'next-intl';

interface PlayoffWords {
  rules: (playoff: PlayoffSettings | undefined) => string;
  /** The match that these entrants play at their table, if it is one. */
  matchAt: (playoff: RoundOfPlayoff | null, entrants: readonly number[]) => string | undefined;
  /** How a round was paired. */
  system: (round: Pick<TournamentRound, 'system' | 'playoff'>) => string;
}

export function usePlayoffWords(): PlayoffWords {
  const t = useTranslations('playoff');
  const words = useTranslations('tournaments');
  return {
    rules(playoff) {
      if (!playoff) return t('rules.none');
      const { players, bestOf, thirdPlace, othersPlayOn, whenLevel = 'spread' } = playoff;
      return [
        t('rules.format', { players, bestOf }),
        t('rules.starts'),
        t(`rules.${whenLevel}`),
        ...(thirdPlace && players > 2 ? [t('rules.thirdPlace')] : []),
        ...(othersPlayOn ? [t('rules.othersPlayOn')] : []),
      ].join(' ');
    },
    matchAt(playoff, seated) {
      const found = playoff?.matches.find(({ entrants }) =>
        entrants.every((entrant) => seated.includes(entrant)),
      );
      if (!found || seated.length > 2) return undefined;
      const match = t(`matches.${found.name}`);
      return found.annulled ? t('annulledMatch', { match }) : match;
    },
    system: ({ system, playoff }) => (playoff ? t('title') : words(`system.${system}`)),
  };
}
