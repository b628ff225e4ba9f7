import type { Offer } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { dotted } from '../players/index.js';

export function OfferTerms({ offer }: { offer: Offer }): ReactNode {
  const t = useTranslations();
  const { rules, rated, minRating, maxRating } = offer;
  const [min, max] = [String(minRating), String(maxRating)];
  const range = (): string | null => {
    if (minRating === null) return maxRating === null ? null : t('lobby.range.upTo', { max });
    return maxRating === null
      ? t('lobby.range.from', { min })
      : t('lobby.range.between', { min, max });
  };
  return dotted(
    rules.clock && t('rules.clock.summary', { ...rules.clock }),
    t(rated ? 'invitations.rated' : 'invitations.unrated'),
    range(),
  );
}
