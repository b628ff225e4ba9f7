import type { Prize, PrizeWinner } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { dotted } from '../players/index.js';
import { useDivisionTitle } from '../tournaments/index.js';

/** A division is named only where there are several. */
export function usePrizeTitle(divisions: number): (prize: Prize) => string {
  const t = useTranslations();
  const divisionTitle = useDivisionTitle();
  return ({ title, kind, place: number, division, category }) => {
    const place = String(number);
    const feat = t(`prizes.kinds.${kind}`);
    const ofFeat = number > 1 ? t('prizes.titles.later', { kind: feat, place }) : feat;
    const what =
      kind === 'place' || kind === 'team' ? t(`prizes.titles.${kind}`, { place }) : ofFeat;
    const where = division && divisions > 1 && divisionTitle(division);
    return title ?? dotted(where, category, what);
  };
}

/** What a winner did for a feat's prize. For a place it is empty. */
export function useFeat(nameOf: (entrant: number) => string): (winner: PrizeWinner) => string {
  const t = useTranslations();
  return ({ value, word, opponent, round }) => {
    if (value === undefined) return '';
    const figure = opponent
      ? t('prizes.gap', { value, name: nameOf(opponent) })
      : t('prizes.points', { value });
    return dotted(word, figure, round ? t('tournaments.roundNumber', { round }) : null);
  };
}
